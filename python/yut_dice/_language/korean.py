"""What tables, pictures and reports say, in Korean.

A particle depends on the sound before it, so none follows a value directly.
"""

PHRASES = {
    # Squares and tables
    "start": "시작",
    "finish": "도착",
    "outer": "바깥쪽 {points}",
    "inner": "안쪽 {points}",
    "and": "{others}, {last}",
    "turn": "턴",
    "die": "주사위",
    "piece": "말",
    "from": "이동 전",
    "to": "이동 후",
    "points": "점수",
    "total": "합계",
    "cost": "손해",
    "best-total": "최고 점수",
    "dice": "주사위",
    "expected": "정답",
    "got": "출력",
    # Games and pictures
    "game-status": "{turn}번째 턴. 현재 {score}점, 최고 {best}점까지 가능. 남은 주사위: {dice}",
    "game-over": "게임이 끝났습니다. {score}점이고, 최댓값은 {best}점입니다.",
    "piece-on": "{piece}번 말은 {square} 칸",
    "legal-moves": "가능한 이동",
    "moves-made": "지금까지의 이동",
    "before-play": "말 네 개가 모두 시작 칸에 있습니다.",
    "move": "{turn}번째 턴: {piece}번 말이 {start} 칸에서 {end} 칸으로 갑니다(주사위 {die}).",
    "earned": "+{points}점, 합계 {total}점",
    "how-to-step": "주사위를 누른 뒤 방향키로 넘겨 보세요.",
    "board-alt": (
        "게임판: 시작에서 도착까지 바깥쪽 길이 이어지고, 파란색 칸 10, 20, 30에서 "
        "갈라진 지름길이 안쪽 25 칸에서 만납니다."
    ),
    "position-alt": "게임판: {pieces}.",
    "play-alt": "{score}점을 얻는 진행. {moves}",
    "stop-key": "T3: 3번째 턴에 멈춘 칸",
    # Verdicts
    "passed": "케이스 {count}개를 모두 통과했습니다. 다만 모든 입력에서 맞는다는 보장은 아닙니다.",
    "wrong answer": "{case}번 케이스에서 틀렸습니다.",
    "crashed": "{case}번 케이스에서 런타임 에러가 났습니다.",
    "timed out": "{case}번 케이스에서 시간 초과가 났습니다({timeout:g}초).",
    "no answer": "{case}번 케이스에서 답이 나오지 않았습니다.",
    "did not compile": "컴파일 에러가 났습니다.",
    "exit-status": "프로그램의 종료 코드: {status}",
    "killed": "프로그램이 {signal} 신호로 끝났습니다.",
    "raised": "함수에서 예외가 발생했습니다:",
    "printed-no-integer": "프로그램이 정수를 출력하지 않았습니다.",
    "returned": "함수가 정수가 아닌 값을 반환했습니다: {value}",
    "stderr": "표준 에러 출력(stderr)의 마지막 부분:",
    "no-main": "'static void main(String[] args)' 메서드가 있는 클래스가 없습니다.",
    "compiler-timed-out": "컴파일이 {seconds}초 안에 끝나지 않았습니다.",
    "slowest": "가장 느린 케이스: {seconds:.2f}초 (문제의 시간 제한은 {limit}초)",
    "progress": "채점 중",
    # Warnings
    "warning": "주의: {text}",
    "extra-output": "답 말고 다른 내용도 출력합니다. 실제 채점에서는 오답으로 처리됩니다.",
    "reads-file": "{name} 파일을 읽고 있습니다. 실제 채점에서는 표준 입력만 주어집니다.",
    "writes-file": "{name} 파일에 출력하고 있습니다. 실제 채점에서는 표준 출력만 읽습니다.",
    "microsoft-only": "실제 채점 서버에는 {name} 함수가 없습니다. 이름에서 _s를 빼세요.",
    "missing-header": '실제 채점 서버에는 "{name}" 파일이 없습니다. 그 #include 줄을 지우세요.',
    "java-main": "실제 채점에서는 클래스 이름이 Main이어야 하고 package 줄이 없어야 합니다.",
    "too-slow": "문제의 시간 제한인 {limit}초를 넘긴 케이스가 있습니다.",
    "still-running": "함수를 멈추지 못했습니다. 아직 다른 스레드에서 실행 중입니다.",
    # Diagnoses
    "matches": "{belief} 프로그램과 출력이 일치합니다.",
    "matches-pair": "다음 두 가지 실수를 한 프로그램과 출력이 일치합니다:",
    "matches-several": "다음 중 하나로 보입니다(출력만으로는 구분되지 않습니다):",
    "explanation": "{belief} 실수입니다. {advice}",
    "alternative": "또는: {explanation}",
    "nothing-fits": (
        "알려진 실수 중에는 출력과 일치하는 것이 없습니다. yut_dice.check_board로 게임판을 "
        "확인하고, 문제가 없다면 탐색에서 이동을 되돌리는 부분을 살펴보세요."
    ),
    "best-play": "최댓값을 얻는 진행은 다음과 같습니다:",
    "its-play": "그런 프로그램은 아래 진행을 찾는데, {turn}번째 턴이 규칙에 어긋납니다: {why}.",
    "missed-play": "아래가 최선의 진행인데, 그런 프로그램은 {turn}번째 턴에서 어긋납니다: {why}.",
    "illegal:finished": "{piece}번 말은 이미 도착했습니다",
    "illegal:occupied": "{piece}번 말이 멈출 {square} 칸에 {number}번 말이 있습니다",
    "illegal:ends-on": "{piece}번 말은 {end} 칸이 아니라 {square} 칸에 멈춰야 합니다",
    "illegal:scores": "{end} 칸으로 가면 {points}점이 아니라 {number}점을 얻습니다",
    "missed:occupied": "{other} 칸의 {number}번 말 때문에 {square} 칸이 막혔다고 봅니다",
    "missed:exact-finish": "{piece}번 말이 도착 칸에 딱 맞게 멈추는 것을 막습니다",
    "missed:ends-on": "{piece}번 말을 {end} 칸이 아니라 {square} 칸으로 옮깁니다",
    "missed:scores": "{end} 칸으로 갈 때 {points}점이 아니라 {number}점을 더합니다",
    # Each mistake: what the program believes, and what to look for
    "finished-piece-moves": "도착한 말을 다시 골라 주사위를 그냥 버리는",
    "finished-piece-moves:advice": "말을 옮기기 전에 도착한 말을 건너뛰는지 확인하세요.",
    "merged-squares-split": "{squares} 칸을 경로마다 다른 칸으로 보는",
    "merged-squares-split:advice": (
        "겹침 검사를 확인하세요. (경로, 인덱스)를 비교하면 길이 합쳐진 뒤에 만나는 말을 놓칩니다."
    ),
    "split-from-track": "{square} 칸을 바깥쪽 길의 칸과 가운데 길의 칸 둘로 나누어 보는",
    "split-from-track:advice": "배열에 그 칸이 두 번 들어 있지 않은지 확인하세요.",
    "split-from-last-lane": "한 말만 바깥쪽 30 칸을 거쳐 왔을 때 {square} 칸에 두 말을 함께 두는",
    "split-from-last-lane:advice": (
        "겹침 검사가 두 개의 30을 어떻게 구분하는지 확인하세요. 그 경로에는 둘 다 들어 있습니다."
    ),
    "exact-finish-refused": "도착 칸을 지나치는 이동은 허용하면서 딱 맞게 멈추는 이동은 막는",
    "exact-finish-refused:advice": "경로의 끝을 검사할 때 >= 대신 >를 쓰지 않았는지 확인하세요.",
    "blue-square-shared": "{squares} 칸에 두 말이 함께 멈추게 두는",
    "blue-square-shared:advice": (
        "파란색 칸에 멈춘 말의 경로를 바꾼 뒤, 겹침 검사에는 바꾸기 전 위치를 쓰지 않는지 "
        "확인하세요."
    ),
    "blocked-move-spends-die": "이동이 막히면 말은 그대로 두고 주사위만 쓰는",
    "blocked-move-spends-die:advice": (
        "이동이 막히면 그 경우 전체를 버려야 합니다. 그 턴만 건너뛰는 continue를 찾아보세요."
    ),
    "same-number-blocks": "적힌 수가 같은 두 칸을 한 칸으로 보는",
    "same-number-blocks:advice": (
        "점수로 겹침을 검사하지 않는지 확인하세요. 16, 22, 24, 26, 28, 30은 두 칸씩 있습니다."
    ),
    "thirties-block": "바깥쪽 30 칸과 안쪽 30 칸을 한 칸으로 보는",
    "thirties-block:advice": "길이 합쳐진 칸을 점수(25, 30, 35, 40)로 판별하지 않는지 확인하세요.",
    "inner-30-is-blue": "안쪽 30 칸에서도 파란색 화살표를 타는",
    "inner-30-is-blue:advice": "'점수 == 30'이나 '점수 % 10 == 0' 같은 조건을 찾아보세요.",
    "blue-turns-in-passing": "파란색 칸을 지나가기만 해도 파란색 화살표를 타는",
    "blue-turns-in-passing:advice": (
        "파란색 화살표는 첫걸음에만 탑니다. 그 검사가 한 칸씩 가는 반복문 안에 있는지 확인하세요."
    ),
    "finish-holds-one": "도착 칸에 말이 하나 있으면 다른 말을 막는",
    "finish-holds-one:advice": "겹침 검사에서 도착 칸을 제외했는지 확인하세요.",
    "no-blocking": "한 칸에 여러 말을 함께 두는",
    "no-blocking:advice": (
        "겹침 검사가 빠졌거나 항상 거짓이 아닌지, 이동을 되돌릴 때 원래 칸의 방문 표시를 "
        "복구하는지 확인하세요."
    ),
    "passed-squares-score": "지나가는 칸의 점수까지 모두 더하는",
    "passed-squares-score:advice": "한 칸씩 가는 반복문 안에서 점수를 더하지 않는지 확인하세요.",
    "wrong-points": "{square} 칸을 {number}점으로 계산하는",
    "wrong-points:advice": "점수 배열에서 그 칸의 값을 확인하세요.",
    "points-too-low": "{square} 칸의 점수를 너무 낮게 계산하는",
    "points-too-low:advice": "점수 배열에서 그 칸의 값을 확인하세요.",
    "wrong-red-arrow": "{square} 칸의 빨간색 화살표를 {target} 칸으로 잇는",
    "wrong-red-arrow:advice": "게임판에서 그 칸의 다음 칸을 확인하세요.",
    "wrong-blue-arrow": "{square} 칸의 파란색 화살표를 {target} 칸으로 잇는",
    "wrong-blue-arrow:advice": "게임판에서 그 지름길의 첫 칸을 확인하세요.",
    "last-square-missing": "바깥쪽 40 칸에 닿은 말을 도착한 것으로 처리하는",
    "last-square-missing:advice": "경로의 끝을 검사하는 조건이 한 칸 어긋나지 않았는지 확인하세요.",
    "wrong-jump": "{square} 칸에서 {number}칸 가는 말을 {target} 칸으로 옮기는",
    "wrong-jump:advice": "이동 표에서 그 항목을 확인하세요.",
    # check_board
    "board-elsewhere": (
        "이동한 칸이 틀렸습니다({when}). {square} 칸에 가야 하는데 {call} = {position}, "
        "즉 {got}점짜리 칸입니다."
    ),
    "board-passed": "실제 게임판과 같습니다. {count}가지 이동이 모두 일치합니다.",
    "after": "주사위 {dice} 이후",
    "at-start": "시작할 때",
    "board-points": (
        "점수가 틀렸습니다({when}). {square} 칸은 {right}점인데 points({position}) = {got}입니다."
    ),
    "board-destination": (
        "이동한 칸이 틀렸습니다({when}). {square} 칸에 가야 하는데 {call} = {position}, "
        "즉 {other} 칸({first_when})입니다."
    ),
    "board-stray": (
        "이동한 칸이 틀렸습니다({when}). {square} 칸({known})에 가야 하는데 "
        "{call} = {position}입니다."
    ),
    "board-split": (
        "같은 칸이 두 값으로 표현됩니다. {square} 칸이 {first_when}에는 {first}, "
        "{when}에는 {position}입니다. 이러면 그 칸의 두 말이 서로를 막지 못합니다."
    ),
    "board-merged": (
        "서로 다른 두 칸이 같은 값으로 표현됩니다. {position} 위치가 {first_when}에는 "
        "{other} 칸, {when}에는 {square} 칸입니다."
    ),
    "board-raised": "{call} 호출에서 예외가 발생했습니다({when}, {square} 칸): {error}",
    "board-endless": "{call} 호출이 {seconds:g}초 안에 끝나지 않았습니다({when}).",
    "board-unhashable": "{position} 위치({when})는 해시할 수 없습니다. 리스트 대신 튜플을 쓰세요.",
}
