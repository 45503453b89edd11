"""Diagnoses: what each mistake believes, and what to look for."""

_TWINS_ADVICE = (
    "Both squares show the same number: look at how the collision test tells them apart.",
    "두 칸은 적힌 수만 같습니다. 겹침 검사가 둘을 어떻게 구분하는지 확인하세요.",
)
_ROUTES_ADVICE = (
    "It is one square, however a piece came: try your collision test on just these two pieces.",
    "어느 길로 왔든 같은 칸입니다. 이 두 말만 놓고 겹침 검사를 따라가 보세요.",
)
_POINTS_ADVICE = (
    "Look at that square in your table of points.",
    "점수 배열에서 그 칸의 값을 확인하세요.",
)

# For a table's narrow column, where English has the key itself.
_KOREAN_KEYS = {
    "finished-piece-moves": "도착한 말을 다시 고름",
    "merged-squares-split": "합쳐진 길의 겹침을 놓침",
    "exact-finish-refused": "딱 맞게 도착하는 이동을 막음",
    "blue-square-shared": "파란색 칸의 겹침을 놓침",
    "blocked-move-spends-die": "막힌 이동에 주사위를 씀",
    "same-number-blocks": "수가 같은 두 칸을 혼동",
    "inner-30-is-blue": "안쪽 30을 파란색 칸으로 봄",
    "blue-turns-in-passing": "지나가는 파란색 칸에서 꺾음",
    "finish-holds-one": "도착 칸에서도 겹침을 검사",
    "no-blocking": "겹침을 놓침",
    "passed-squares-score": "지나가는 칸의 점수를 더함",
    "wrong-points": "칸의 점수가 틀림",
    "wrong-arrow": "칸의 연결이 틀림",
}

PHRASES = {
    **{f"key:{key}": (key, korean) for key, korean in _KOREAN_KEYS.items()},
    "matches": (
        "Your answers match a program that {belief}.",
        "추정한 실수: {belief} 프로그램과 출력이 일치합니다.",
    ),
    "matches-pair": (
        "Your answers match a program with two mistakes:",
        "다음 두 가지 실수를 한 프로그램과 출력이 일치합니다:",
    ),
    "matches-several": (
        "Your answers match each of these equally well:",
        "다음 중 하나로 보입니다(출력만으로는 구분되지 않습니다):",
    ),
    "explanation": ("The program {belief}. {advice}", "{belief} 실수입니다. {advice}"),
    "alternative": ("Or: {explanation}", "또는: {explanation}"),
    "its-play": (
        "Such a program finds this play, which is illegal on turn {turn}: {why}.",
        "이런 프로그램은 아래 진행을 답으로 고르는데, {turn}턴이 규칙에 어긋납니다: {why}.",
    ),
    "missed-play": (
        "This is a best play. Such a program misses it on turn {turn}: {why}.",
        "아래가 최고 점수를 내는 진행인데, 이런 프로그램은 {turn}턴에서 이를 놓칩니다: {why}.",
    ),
    "illegal:finished": ("piece {piece} has already finished", "{piece}번 말은 이미 도착했습니다"),
    "illegal:occupied": (
        "piece {piece} would stop on {square}, where piece {number} stands",
        "{piece}번 말이 멈출 {square} 칸에 {number}번 말이 있습니다",
    ),
    "illegal:ends-on": (
        "piece {piece} should stop on {square}, not on {end}",
        "{piece}번 말은 {end} 칸이 아니라 {square} 칸에 멈춰야 합니다",
    ),
    "illegal:scores": (
        "the move to {end} earns {number}, not {points}",
        "{end} 칸으로 가면 {points}점이 아니라 {number}점을 얻습니다",
    ),
    "missed:occupied": (
        "it takes {square} to be blocked by piece {number}, on {other}",
        "{other} 칸의 {number}번 말 때문에 {square} 칸이 막혔다고 봅니다",
    ),
    "missed:exact-finish": (
        "it does not let piece {piece} land exactly on the finish",
        "{piece}번 말이 도착 칸에 딱 맞게 멈추는 것을 막습니다",
    ),
    "missed:ends-on": (
        "it moves piece {piece} to {square}, not to {end}",
        "{piece}번 말을 {end} 칸이 아니라 {square} 칸으로 옮깁니다",
    ),
    "missed:scores": (
        "it gives {number} for the move to {end}, not {points}",
        "{end} 칸으로 갈 때 {points}점이 아니라 {number}점을 더합니다",
    ),
    "by": ("by the shortcut from {square}", "{square} 칸의 지름길로"),
    "by-track": ("round the track from the {square}", "{square} 칸부터 바깥쪽 길로만"),
    "finished-piece-moves": (
        "lets a finished piece be picked again, spending a die for nothing",
        "도착한 말을 다시 골라 주사위 하나를 그냥 버리는",
    ),
    "finished-piece-moves:advice": (
        "Look for a missing 'if this piece has finished: continue' before the move.",
        "말을 옮기기 전에 도착한 말을 건너뛰는지 확인하세요.",
    ),
    "merged-squares-split": (
        "treats {squares} as different on each route",
        "{squares} 칸을 경로마다 다른 칸으로 보는",
    ),
    "merged-squares-split:advice": (
        "Look at the collision test: comparing (route, index) misses pieces that meet after the "
        "routes merge.",
        "겹침 검사를 확인하세요. (경로, 인덱스)를 비교하면 길이 합쳐진 뒤에 만나는 말을 놓칩니다.",
    ),
    "split-from-track": (
        "treats {square} as two squares, one on the track and one past the centre",
        "{square} 칸을 바깥쪽 길의 칸과 가운데 길의 칸 둘로 나누어 보는",
    ),
    "split-from-track:advice": (
        "Look for a second copy of that square in your arrays.",
        "배열에 그 칸이 두 번 들어 있지 않은지 확인하세요.",
    ),
    "split-from-last-lane": (
        "lets two pieces share {square} when just one came through outer 30",
        "바깥쪽 30 칸의 지름길로 온 말과 다른 길로 온 말을 {square} 칸에 함께 두는",
    ),
    "split-from-last-lane:advice": (
        "Look at how the collision test tells the two 30s apart: that route holds both of them.",
        "겹침 검사가 30이 적힌 두 칸을 어떻게 구분하는지 확인하세요. 그 길은 둘 다 지납니다.",
    ),
    "split-between-routes": (
        "lets two pieces share {square} when one came {route} and the other {other_route}",
        "{route} 온 말과 {other_route} 온 말을 {square} 칸에 함께 두는",
    ),
    "split-between-routes:advice": _ROUTES_ADVICE,
    "split-one-way": (
        "lets a piece that came {route} stop on {square}, where one that came {other_route} stands",
        "{other_route} 온 말이 있는 {square} 칸에 {route} 온 말도 멈추게 두는",
    ),
    "split-one-way:advice": _ROUTES_ADVICE,
    "exact-finish-refused": (
        "lets a piece pass the finish, but not land exactly on it",
        "도착 칸을 지나치는 이동은 허용하면서 딱 맞게 멈추는 이동은 막는",
    ),
    "exact-finish-refused:advice": (
        "Look for > where >= is needed at the end of a route.",
        "경로의 끝을 검사할 때 >= 대신 >를 쓰지 않았는지 확인하세요.",
    ),
    "blue-square-shared": (
        "lets two pieces stop on {squares}",
        "{squares} 칸에 두 말을 함께 두는",
    ),
    "blue-square-shared:advice": (
        "Look for a piece that is moved to another route when it lands on a blue square, while "
        "the collision test still uses its old position.",
        "파란색 칸에 멈춘 말의 경로를 바꾼 뒤, 겹침 검사에는 바꾸기 전 위치를 쓰고 있지 않은지 "
        "확인하세요.",
    ),
    "blocked-move-spends-die": (
        "spends the die on a blocked move, and leaves the piece where it is",
        "이동이 막히면 말은 그대로 두고 주사위만 쓰는",
    ),
    "blocked-move-spends-die:advice": (
        "A blocked move must end that whole branch: look for a 'continue' that skips only the "
        "turn.",
        "이동이 막히면 그 경우 전체를 버려야 합니다. 그 턴만 건너뛰는 continue를 찾아보세요.",
    ),
    "same-number-blocks": (
        "treats two squares with the same number as one",
        "적힌 수가 같은 두 칸을 한 칸으로 보는",
    ),
    "same-number-blocks:advice": (
        "Look for a collision test on points: 16, 22, 24, 26, 28 and 30 each stand on two squares.",
        "칸 번호 대신 점수로 겹침을 검사하고 있지 않은지 확인하세요. "
        "16, 22, 24, 26, 28, 30은 두 칸씩 있습니다.",
    ),
    "thirties-block": (
        "treats outer 30 and inner 30 as one square",
        "바깥쪽 30 칸과 안쪽 30 칸을 한 칸으로 보는",
    ),
    "thirties-block:advice": (
        "Look for a test that knows the shared squares by their points.",
        "길이 합쳐진 칸을 점수(25, 30, 35, 40)로 판별하고 있지 않은지 확인하세요.",
    ),
    "twins-block": (
        "treats {square} and {target} as one square",
        "{square} 칸과 {target} 칸을 한 칸으로 보는",
    ),
    "twins-block:advice": _TWINS_ADVICE,
    "twin-blocks": (
        "takes {square} to be blocked by a piece on {target}",
        "{target} 칸에 말이 있으면 {square} 칸도 막혔다고 보는",
    ),
    "twin-blocks:advice": _TWINS_ADVICE,
    "twins-block-by-route": (
        "treats {square} and {target} as one square when the inner piece came {route}",
        "안쪽 말이 {route} 왔을 때 {square} 칸과 {target} 칸을 한 칸으로 보는",
    ),
    "twins-block-by-route:advice": _TWINS_ADVICE,
    "twin-blocks-by-route": (
        "takes {square} to be blocked by a piece on {target} when the inner piece came {route}",
        "안쪽 말이 {route} 왔을 때 {target} 칸의 말 때문에 {square} 칸이 막혔다고 보는",
    ),
    "twin-blocks-by-route:advice": _TWINS_ADVICE,
    "inner-30-is-blue": (
        "takes the blue arrow from inner 30 as well as from outer 30",
        "안쪽 30 칸에서도 파란색 화살표를 타는",
    ),
    "inner-30-is-blue:advice": (
        "Look for a test such as 'points == 30' or 'points % 10 == 0'.",
        "'점수 == 30'이나 '점수 % 10 == 0' 같은 조건을 찾아보세요.",
    ),
    "blue-turns-in-passing": (
        "turns at a blue square that a piece only passes over",
        "파란색 칸을 지나가기만 해도 파란색 화살표를 타는",
    ),
    "blue-turns-in-passing:advice": (
        "Only the first step can take a blue arrow: look for that test inside the loop of steps.",
        "파란색 화살표는 그 칸에서 출발할 때만 탑니다. 이 검사를 한 칸씩 가는 반복문 안에서 "
        "하고 있지 않은지 확인하세요.",
    ),
    "finish-holds-one": (
        "blocks the finish once a piece is on it",
        "도착 칸에 말이 하나 있으면 다른 말을 막는",
    ),
    "finish-holds-one:advice": (
        "Look for a collision test that makes no exception for the finish.",
        "겹침 검사에서 도착 칸을 제외했는지 확인하세요.",
    ),
    "no-blocking": ("lets pieces share a square", "한 칸에 여러 말을 함께 두는"),
    "no-blocking:advice": (
        "Look for a collision test that is missing or never true, or an undo that does not mark "
        "the old square as occupied again.",
        "겹침 검사가 빠졌거나 항상 거짓이 아닌지, 이동을 되돌릴 때 원래 칸의 방문 표시를 "
        "복구하는지 확인하세요.",
    ),
    "square-shared": ("lets two pieces stop on {square}", "{square} 칸에 두 말을 함께 두는"),
    "square-shared:advice": (
        "Look for a bound or an exception that leaves that square out of the collision test.",
        "범위 조건이나 예외 처리 때문에 그 칸이 겹침 검사에서 빠지지 않는지 확인하세요.",
    ),
    "shared-on-one-route": (
        "lets two pieces share {square} when both came {route}",
        "똑같이 {route} 온 두 말을 {square} 칸에 함께 두는",
    ),
    "shared-on-one-route:advice": _ROUTES_ADVICE,
    "passed-squares-score": (
        "adds the points of every square passed over",
        "지나가는 칸의 점수까지 모두 더하는",
    ),
    "passed-squares-score:advice": (
        "Look for the addition inside the loop of steps.",
        "한 칸씩 가는 반복문 안에서 점수를 더하고 있지 않은지 확인하세요.",
    ),
    "wrong-points": ("counts {square} as {number} points", "{square} 칸을 {number}점으로 계산하는"),
    "wrong-points:advice": _POINTS_ADVICE,
    "points-too-low": ("gives {square} too few points", "{square} 칸의 점수를 너무 낮게 계산하는"),
    "points-too-low:advice": _POINTS_ADVICE,
    "wrong-red-arrow": (
        "leads the red arrow from {square} to {target}",
        "{square} 칸의 빨간색 화살표를 {target} 칸으로 잇는",
    ),
    "wrong-red-arrow:advice": (
        "Look at what follows that square in your board.",
        "게임판에서 그 칸의 다음 칸을 확인하세요.",
    ),
    "wrong-blue-arrow": (
        "leads the blue arrow from {square} to {target}",
        "{square} 칸의 파란색 화살표를 {target} 칸으로 잇는",
    ),
    "wrong-blue-arrow:advice": (
        "Look at where that shortcut begins in your board.",
        "게임판에서 그 지름길의 첫 칸을 확인하세요.",
    ),
    "last-square-missing": (
        "sends a piece that reaches outer 40 on to the finish",
        "바깥쪽 40 칸에 닿은 말을 도착한 것으로 처리하는",
    ),
    "last-square-missing:advice": (
        "Look for a test for the end of a route that is off by one.",
        "경로의 끝을 검사하는 조건이 한 칸 어긋나지 않았는지 확인하세요.",
    ),
    "wrong-jump": (
        "moves a piece from {square} to {target} with a {number}",
        "{square} 칸에서 {number}칸 가는 말을 {target} 칸으로 옮기는",
    ),
    "wrong-jump:advice": (
        "Look at that entry in your table of moves.",
        "이동 표에서 그 항목을 확인하세요.",
    ),
}
