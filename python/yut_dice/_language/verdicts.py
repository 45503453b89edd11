"""Verdicts and warnings."""

PHRASES = {
    "dice": ("dice", "주사위"),
    "expected": ("expected", "정답"),
    "got": ("got", "출력"),
    "passed": (
        "Passed all {count} cases. That is good evidence, but not a proof.",
        "케이스 {count}개를 모두 통과했습니다. 다만 모든 입력에서 맞는다는 보장은 아닙니다.",
    ),
    "wrong answer": ("Wrong answer on case {case}.", "{case}번 케이스에서 틀렸습니다."),
    "crashed": ("Crashed on case {case}.", "{case}번 케이스에서 런타임 에러가 났습니다."),
    "timed out": (
        "Timed out on case {case}, after {timeout:g} s.",
        "{case}번 케이스에서 시간 초과가 났습니다({timeout:g}초).",
    ),
    "no answer": ("No answer on case {case}.", "{case}번 케이스에서 답이 나오지 않았습니다."),
    "did not compile": ("Did not compile.", "컴파일 에러가 났습니다."),
    "exit-status": (
        "The program ended with exit status {status}.",
        "프로그램의 종료 코드: {status}",
    ),
    "killed": ("The program was ended by {signal}.", "프로그램이 {signal} 신호로 끝났습니다."),
    "raised": ("The function raised an exception:", "함수에서 예외가 발생했습니다:"),
    "printed-no-integer": (
        "The program printed no integer.",
        "프로그램이 정수를 출력하지 않았습니다.",
    ),
    "returned": (
        "The function returned {value}, not an integer.",
        "함수가 정수가 아닌 값을 반환했습니다: {value}",
    ),
    "stderr": ("Its standard error ends with:", "표준 에러 출력(stderr)의 마지막 부분:"),
    "no-main": (
        "No class has a method 'static void main(String[] args)'.",
        "'static void main(String[] args)' 메서드가 있는 클래스가 없습니다.",
    ),
    "compiler-timed-out": (
        "The compiler did not finish within {seconds} s.",
        "컴파일이 {seconds}초 안에 끝나지 않았습니다.",
    ),
    "slowest": (
        "Slowest case: {seconds:.2f} s (the problem allows {limit} s).",
        "가장 느린 케이스: {seconds:.2f}초 (문제의 시간 제한은 {limit}초)",
    ),
    "progress": ("checking", "채점 중"),
    "warning": ("Warning: {text}", "주의: {text}"),
    "extra-output": (
        "The program prints more than the answer, which a real judge rejects.",
        "답 말고 다른 내용도 출력합니다. 실제 채점에서는 오답으로 처리됩니다.",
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
    "java-main": (
        "A real judge needs the class to be called Main, with no package line.",
        "실제 채점에서는 클래스 이름이 Main이어야 하고 package 줄이 없어야 합니다.",
    ),
    "too-slow": (
        "A case took longer than the problem's limit of {limit} s.",
        "문제의 시간 제한인 {limit}초를 넘긴 케이스가 있습니다.",
    ),
    "still-running": (
        "The function could not be stopped, and is still running in a thread.",
        "함수를 멈추지 못했습니다. 아직 다른 스레드에서 실행 중입니다.",
    ),
    "nothing-fits": (
        "No known mistake fits your answers. If yut_dice.check_board passes your board, look at "
        "how your search undoes a move.",
        "알려진 실수 중에는 출력과 일치하는 것이 없습니다. yut_dice.check_board로 게임판을 "
        "확인하고, 문제가 없다면 탐색에서 이동을 되돌리는 부분을 살펴보세요.",
    ),
    "best-play": ("This is a best play:", "최댓값을 얻는 진행은 다음과 같습니다:"),
}
