"""Verdicts and warnings."""

PHRASES = {
    "dice": ("dice", "주사위"),
    "expected": ("expected", "정답"),
    "got": ("got", "출력"),
    "passed": (
        "Passed all {count} cases. That is good evidence, but not a proof.",
        "케이스 {count}개를 모두 통과했습니다. 다만 모든 입력에서 맞는다는 보장은 아닙니다.",
    ),
    "try-thorough": (
        "To look for rarer faults too, add --thorough (or pass thorough=True to check).",
        "드문 실수까지 찾으려면 --thorough(check() 함수에서는 thorough=True)를 붙이세요.",
    ),
    "crashed": ("Crashed on case {case}.", "{case}번 케이스에서 런타임 에러가 났습니다."),
    "timed out": (
        "Timed out on case {case}, after {timeout:g} s.",
        "{case}번 케이스가 {timeout:g}초 안에 끝나지 않았습니다.",
    ),
    "no answer": ("No answer on case {case}.", "{case}번 케이스에서 답이 나오지 않았습니다."),
    "did not compile": ("Did not compile.", "컴파일 에러가 났습니다."),
    # What the answers show
    "wrong:one-high": (
        "Wrong answer on 1 of {count} cases, too high:",
        "케이스 {count}개 중 1개가 틀렸습니다. 정답보다 큽니다.",
    ),
    "wrong:one-low": (
        "Wrong answer on 1 of {count} cases, too low:",
        "케이스 {count}개 중 1개가 틀렸습니다. 정답보다 작습니다.",
    ),
    "wrong:high": (
        "Wrong answer on {wrong} of {count} cases, always too high. The easiest to follow:",
        "케이스 {count}개 중 {wrong}개가 틀렸고, 모두 정답보다 큽니다. 따라가기 쉬운 반례:",
    ),
    "wrong:low": (
        "Wrong answer on {wrong} of {count} cases, always too low. The easiest to follow:",
        "케이스 {count}개 중 {wrong}개가 틀렸고, 모두 정답보다 작습니다. 따라가기 쉬운 반례:",
    ),
    "wrong:both": (
        "Wrong answer on {wrong} of {count} cases, some too high and some too low. "
        "The easiest to follow:",
        "케이스 {count}개 중 {wrong}개가 틀렸고, 정답보다 클 때도 작을 때도 있습니다. "
        "따라가기 쉬운 반례:",
    ),
    "own-dice": ("Your own dice:", "직접 넣은 주사위:"),
    "expected-got": ("expected {expected}, got {got}", "정답 {expected}, 출력 {got}"),
    "and-more": ("and {count} more", "그 밖에 {count}개"),
    "last-integer": (
        "The program prints more than an answer, so its last integer, {got}, was taken. "
        "If that is debugging output, remove it first.",
        "답 말고 다른 내용도 출력해서 마지막 정수({got})를 답으로 읽었습니다. "
        "디버깅용 출력이라면 먼저 지우세요.",
    ),
    "above-highest": (
        "An answer was {got}, but no game reaches more than {highest}.",
        "{got}점을 출력한 적이 있는데, 어떤 입력에서도 {highest}점을 넘을 수 없습니다.",
    ),
    "always-the-same": (
        "The answer was {got} every time, whatever the dice.",
        "주사위와 상관없이 출력이 항상 {got}입니다.",
    ),
    "unsteady": (
        "The same dice gave different answers: {dice} gave {first}, and later {second}.",
        "같은 입력인데 답이 달라집니다. 주사위 {dice}의 출력: 처음 {first}, 나중 {second}",
    ),
    "unsteady:why": (
        "Look for a variable that is never set, for chance, or for something kept between runs.",
        "초기화하지 않은 변수나 난수를 쓰는지, 앞선 실행의 값이 남아 있는지 확인하세요.",
    ),
    "keeps-state": (
        "The function keeps {names} between calls. A judge starts afresh for each case, but here "
        "the function must reset that itself.",
        "함수가 끝나도 {names} 값이 다음 호출까지 남습니다. 채점 서버는 케이스마다 새로 "
        "실행하지만, 여기서는 함수 첫머리에서 직접 초기화해야 합니다.",
    ),
    "nothing-fits": (
        "No known mistake fits your answers.",
        "알려진 실수와는 맞지 않는 출력입니다.",
    ),
    "cut-short": (
        "Too few cases gave an answer to look for a known mistake.",
        "답이 나온 케이스가 적어서 알려진 실수와 비교하지 못했습니다.",
    ),
    "best-play": ("This is a best play:", "최선의 진행은 다음과 같습니다."),
    # Crashes and time-outs
    "stopped-on": ("It stopped on line {line}:", "{line}행에서 멈췄습니다."),
    "running-on": (
        "When its time was up, it was on line {line}:",
        "그때 {line}행을 실행 중이었습니다.",
    ),
    "right-before": (
        "Cases answered rightly before that: {count}.",
        "그 전까지 케이스 {count}개는 맞혔습니다.",
    ),
    "may-be-slow": (
        "Unless a loop never ends, the program may be right but slow: to wait longer, add "
        "--timeout {more:g} (or pass timeout={more:g} to check). The usual cause is trying all "
        "4^10 plays from the start. A recursion that drops a play at its first illegal move, and "
        "sends off only one of the pieces that wait on the start, is many times quicker.",
        "무한 루프가 아니라면, 느릴 뿐 맞는 코드일 수도 있습니다. 더 기다리려면 --timeout "
        "{more:g}(check() 함수에서는 timeout={more:g}) 옵션을 쓰세요. 4^10가지 진행을 매번 "
        "처음부터 해 보는 것이 흔한 원인입니다. 재귀로 탐색하면서 이동이 막히면 바로 돌아가고, "
        "시작 칸에 있는 말은 하나만 움직여 보면 훨씬 빨라집니다.",
    ),
    "exit-status": (
        "The program ended with exit status {status}.",
        "프로그램의 종료 코드: {status}",
    ),
    "killed": ("The program was ended by {signal}.", "프로그램이 {signal} 신호로 끝났습니다."),
    "raised": ("The function raised an exception:", "함수에서 예외가 발생했습니다."),
    "printed-no-integer": (
        "The program printed no integer. It must read the dice from standard input, and print "
        "the answer.",
        "프로그램이 정수를 출력하지 않았습니다. 표준 입력에서 주사위를 읽고 답을 출력해야 합니다.",
    ),
    "returned": (
        "The function returned {value}, not an integer.",
        "함수가 정수가 아닌 값을 반환했습니다: {value}",
    ),
    "stderr": ("Its standard error ends with:", "표준 에러(stderr)의 마지막 부분:"),
    "no-main": (
        "No class has a method 'public static void main(String[] args)'.",
        "'public static void main(String[] args)' 메서드가 있는 클래스가 없습니다.",
    ),
    "compiler-timed-out": (
        "The compiler did not finish within {seconds} s.",
        "컴파일이 {seconds}초 안에 끝나지 않았습니다.",
    ),
    # Notes
    "slowest": (
        "Slowest case: {seconds:.2f} s (the problem allows {limit} s).",
        "가장 느린 케이스: {seconds:.2f}초 (시간 제한 {limit}초)",
    ),
    "peak-memory": ("Peak memory: about {megabytes} MB.", "최대 메모리: 약 {megabytes} MB"),
    "progress": ("checking", "채점 중"),
    "interrupted": ("The check was interrupted.", "채점을 중단했습니다."),
    # Warnings
    "warning": ("Warning: {text}", "주의: {text}"),
    "extra-output": (
        "The program prints more than the answer, which a real judge rejects.",
        "답 말고 다른 내용도 출력합니다. 실제 채점에서는 오답으로 처리됩니다.",
    ),
    "colour": (
        "The program prints colour codes, which a real judge rejects.",
        "색상 코드도 함께 출력합니다. 실제 채점에서는 오답으로 처리됩니다.",
    ),
    "reads-file": (
        "The program reads {name}, but a real judge gives only standard input.",
        "{name} 파일을 읽고 있습니다. 실제 채점에서는 표준 입력만 주어집니다.",
    ),
    "writes-file": (
        "The program writes to {name}, but a real judge reads only standard output.",
        "{name} 파일에 출력하고 있습니다. 실제 채점에서는 표준 출력만 읽습니다.",
    ),
    "microsoft-only": (
        "A real judge has no {name}: leave out the _s.",
        "실제 채점 서버에는 {name} 함수가 없습니다. 이름에서 _s를 빼세요.",
    ),
    "missing-header": (
        'A real judge has no "{name}": remove that #include.',
        '실제 채점 서버에는 "{name}" 파일이 없습니다. 그 #include 줄을 지우세요.',
    ),
    "missing-module": (
        "A real judge has only Python's standard library, and so no {name}.",
        "실제 채점 서버에는 표준 라이브러리만 있어서 {name} 모듈을 쓸 수 없습니다.",
    ),
    "void-main": (
        "A real judge needs 'int main', not 'void main'.",
        "실제 채점에서는 'void main'이 아니라 'int main'이어야 합니다.",
    ),
    "java-main": (
        "A real judge needs the class to be called Main, with no package line.",
        "실제 채점에서는 클래스 이름이 Main이어야 하고 package 줄이 없어야 합니다.",
    ),
    "java-25-main": (
        "A judge with a Java before 25 needs 'public static void main(String[] args)'.",
        "Java 25 이전 버전의 채점 서버에서는 'public static void main(String[] "
        "args)'가 필요합니다.",
    ),
    "too-slow": (
        "A case took longer than the problem's limit of {limit} s.",
        "시간 제한 {limit}초를 넘긴 케이스가 있습니다.",
    ),
    "too-large": (
        "A case took more memory than the problem's limit of {limit} MB.",
        "메모리 제한 {limit} MB를 넘긴 케이스가 있습니다.",
    ),
    "still-running": (
        "The function could not be stopped, and is still running in a thread.",
        "함수를 멈추지 못했습니다. 아직 다른 스레드에서 실행 중입니다.",
    ),
    # The table of several programs
    "program": ("program", "프로그램"),
    "verdict": ("verdict", "결과"),
    "lead": ("mistake or clue", "실수 또는 단서"),
    "time": ("slowest case", "최대 시간"),
    "seconds": ("{seconds:.2f} s", "{seconds:.2f}초"),
    "on-line": ("{what}, line {line}", "{what} ({line}행)"),
    "verdict:passed": ("passed", "통과"),
    "verdict:wrong answer": ("wrong answer", "오답"),
    "verdict:crashed": ("crashed", "런타임 에러"),
    "verdict:timed out": ("timed out", "시간 초과"),
    "verdict:did not compile": ("did not compile", "컴파일 에러"),
    "verdict:no answer": ("no answer", "출력 없음"),
}
