"""Clues: what a program was seen to do."""

PHRASES = {
    "kind:illegal move": ("illegal move", "규칙에 어긋난 이동"),
    "kind:missed move": ("missed move", "빠뜨린 이동"),
    "kind:wrong total": ("wrong total", "합계 오류"),
    "kind:memory error": ("memory error", "메모리 오류"),
    "kind:compiler warning": ("compiler warning", "컴파일러 경고"),
    "or": ("{others} or {last}", "{others} 또는 {last}"),
    # An illegal move
    "illegal-move": (
        "Your program makes an illegal move. After scoring {sum}, it adds {gain} on line {line}:",
        "규칙에 어긋난 이동이 있습니다. {sum}점을 얻은 뒤 {line}행에서 {gain}점을 더합니다.",
    ),
    "only-position": (
        "By the rules, those points lead to turn {turn}, with die {die} and the "
        "pieces on {squares}, where a legal move gains {gains}.",
        "규칙대로라면 이때는 {turn}턴(주사위 {die})이고, 네 말은 각각 {squares} 칸에 있습니다. "
        "여기서 얻을 수 있는 점수는 {gains}점뿐입니다.",
    ),
    "several-positions": (
        "After those points a legal move gains {gains}. Several plays score them: in the one "
        "below, this is turn {turn}.",
        "그 점수들을 얻은 다음에 얻을 수 있는 점수는 {gains}점뿐입니다. 점수가 같은 "
        "진행이 여럿인데, "
        "아래 진행에서는 {turn}턴에 해당합니다.",
    ),
    "no-dice-left": (
        "By then all ten dice are spent.",
        "이때는 주사위 열 개를 이미 다 쓴 뒤입니다.",
    ),
    "blocked-gain": (
        "A move to {square} would gain {gain}, but piece {piece} stands there.",
        "{square} 칸으로 가면 {gain}점이지만, 그 칸에는 {piece}번 말이 있습니다.",
    ),
    "own-play": (
        "This is your program's play, as its points tell it:",
        "더한 점수로 되짚어 본 프로그램의 진행은 다음과 같습니다.",
    ),
    "illegal:advice": (
        "Look at how a move is worked out, tested and scored, and how it is taken "
        "back. Your program may be on a later turn, if it has let one pass without points.",
        "이동을 계산하고 검사하고 점수를 매기는 부분과, 이동을 되돌리는 부분을 "
        "확인하세요. 0점으로 넘긴 턴이 있다면 실제 턴 번호는 더 클 수 있습니다.",
    ),
    # A missed move
    "missed-move": (
        "Your program misses a move. A best play scores {sum}, and then on turn {turn} moves a "
        "piece from {start} to {end} for {gain}.",
        "빠뜨린 이동이 있습니다. 최선의 진행은 {sum}점을 얻은 뒤 {turn}턴에 {start} 칸의 말을 "
        "{end} 칸으로 옮겨 {gain}점을 얻습니다.",
    ),
    "tried-others": (
        "Your program gets as far as that {total}, but goes on only with {gains}.",
        "프로그램도 그 {total}점까지는 따라가지만, 그다음에는 {gains}점을 얻는 이동만 시도합니다.",
    ),
    "tried-nothing": (
        "Your program gets as far as that {total}, and then scores nothing more at all: "
        "something ends or refuses the play there.",
        "프로그램도 그 {total}점까지는 따라가지만, 그다음에는 어떤 점수도 더하지 않습니다. "
        "거기서 탐색이 끝나거나 이동이 거부됩니다.",
    ),
    "after-finishing": (
        "Just before, that play takes a piece to the finish. That gains nothing, so the move "
        "that is missed may be that one.",
        "그 진행은 바로 앞에서 말 하나를 도착 칸으로 보냅니다. 이 이동은 점수가 없어 보이지 "
        "않으므로, 빠뜨린 것이 이 이동일 수도 있습니다.",
    ),
    "only-play": (
        "It tries only one play in all. The move that gains most now is not always the best.",
        "프로그램은 진행을 단 하나만 시도합니다. 당장 점수가 높은 이동이 항상 최선은 아닙니다.",
    ),
    "added-on": (
        "It reaches {total} by adding {gain} on line {line}:",
        "{line}행에서 {gain}점을 더해 {total}점이 됩니다.",
    ),
    # A wrong total
    "drifted": (
        "Your program's moves are right, but its total goes wrong. A play has scored {sum}, yet "
        "line {line} adds the next points to {kept}:",
        "합계 오류: 이동은 맞지만 합계가 어긋납니다. 지금까지 얻은 점수는 {sum}점인데, "
        "{line}행에서는 {kept}점에 다음 점수를 더합니다.",
    ),
    "drifted:advice": (
        "Look at how the total is put back after a move has been tried, or reset for a new play.",
        "이동을 되돌릴 때나 새 진행을 시작할 때 합계도 제대로 되돌리는지 확인하세요.",
    ),
    "lost": (
        "Your program does score a best play, {sum}, but its answer is {got}.",
        "합계 오류: 최선의 진행({sum}점)을 찾고도 답을 다르게 냅니다(출력 {got}).",
    ),
    "lost:advice": (
        "Look at what happens next: whether that play is allowed to end, and how its total "
        "reaches the answer.",
        "그다음을 확인하세요. 그 진행이 끝까지 인정되는지, 그 합계가 답에 제대로 반영되는지가 "
        "문제입니다.",
    ),
    # Finding it again
    "debugger": (
        "In a debugger, stop on line {line} when {condition}.",
        "디버거에서는 {line}행에 중단점을 걸어 보세요. 조건: {condition}",
    ),
    "debugger:hit": (
        "In a debugger, stop on line {line} when {condition}, and pass over the first "
        "{earlier} such stop(s).",
        "디버거에서는 {line}행에 중단점을 걸고, {earlier}번 건너뛴 다음에 멈춘 곳을 보세요. "
        "조건: {condition}",
    ),
    "debugger:often": (
        "In a debugger, stop on line {line} when {condition}. Other plays may stop there too.",
        "디버거에서는 {line}행에 중단점을 걸어 보세요(다른 진행에서도 멈출 수 "
        "있습니다). 조건: {condition}",
    ),
    "is": ("{what} is {value}", "{what} 값이 {value}"),
    "variables": (
        "The variables at that moment:",
        "그 순간의 변수:",
    ),
    "variables:first": (
        "The variables when it first scored those points (its pieces may differ from the table's):",
        "그 점수를 처음 얻은 순간의 변수(말의 위치는 표와 다를 수 있습니다):",
    ),
    "lost:too-high": (
        "Something makes more than any play earns: look at how totals are combined, "
        "stored and printed.",
        "어떤 진행보다도 큰 값이 나옵니다. 합계를 합치고 저장하고 출력하는 부분을 확인하세요.",
    ),
    "last-play": (
        "The play that it was trying had scored {sum}.",
        "멈추기 전에 시도하던 진행은 {sum}점을 얻은 상태였습니다.",
    ),
    "still-searching": (
        "It was still trying new moves, so it seems to be slow and not stuck.",
        "계속 새 이동을 시도하고 있었으므로, 무한 루프라기보다 느린 것으로 보입니다.",
    ),
    # Why there is no clue
    "unwatched:command": (
        "A command cannot be watched. For clues, check its source file.",
        "명령으로 실행한 프로그램은 안을 들여다볼 수 없습니다. 단서를 보려면 소스 "
        "파일을 채점하세요.",
    ),
    "unwatched:source": (
        "The program could not be watched: its source could not be found or rewritten.",
        "소스를 찾거나 변환하지 못해서 실행 과정은 살펴보지 못했습니다.",
    ),
    "unwatched:differs": (
        "The program could not be watched: a watched copy did not give the same answer.",
        "관찰용 사본이 같은 답을 내지 않아서 실행 과정은 살펴보지 못했습니다.",
    ),
    "unwatched:cap": (
        "The program could not be watched: it needs more time, memory or additions than allowed.",
        "시간, 메모리 또는 덧셈 횟수가 한도를 넘어서 실행 과정은 살펴보지 못했습니다.",
    ),
    "unwatched:unclear": (
        "The program was watched, but its additions show nothing for certain.",
        "실행 과정을 살펴보았지만, 점수를 더하는 과정에서 확실한 단서를 찾지 못했습니다.",
    ),
    # Sanitizers and compilers
    "memory-error": ("Line {line} {what}:", "메모리 오류: {line}행에서 {what}."),
    "memory-warning": (
        "With dice {dice}, line {line} {what}. The answer is right here, but may not be elsewhere.",
        "주사위가 {dice}일 때 {line}행에서 {what}. 여기서는 맞았지만 다른 환경에서는 틀릴 수 "
        "있습니다.",
    ),
    "with-dice": ("With dice {dice}:", "주사위가 {dice}일 때:"),
    "memory:index": (
        "uses index {a} of an array that has {b} elements",
        "크기가 {b}인 배열의 {a}번 인덱스에 접근합니다",
    ),
    "memory:bounds": ("reads or writes outside an array", "배열의 범위를 벗어나 읽거나 씁니다"),
    "memory:freed": ("uses memory that is no longer there", "이미 해제된 메모리에 접근합니다"),
    "memory:stack": (
        "runs out of stack, as a recursion without end does",
        "스택이 넘칩니다(끝나지 않는 재귀가 흔한 원인입니다)",
    ),
    "memory:pointer": (
        "follows a null or invalid pointer",
        "널 포인터나 잘못된 포인터를 따라갑니다",
    ),
    "memory:zero": ("divides by zero", "0으로 나눕니다"),
    "memory:overflow": ("overflows an integer", "정수 오버플로가 납니다"),
    "memory:other": ("does something undefined ({a})", "정의되지 않은 동작을 합니다({a})"),
    "compiler-warning": (
        "The compiler warns that on line {line} {what}:",
        "컴파일러 경고: {line}행에서 {what}.",
    ),
    "warning:return": (
        "a function that should return a value can end without 'return'",
        "값을 반환해야 하는 함수가 return 없이 끝날 수 있습니다",
    ),
    "warning:unset": (
        "a variable may be read before it is set",
        "초기화하지 않은 변수를 읽을 수 있습니다",
    ),
    "warning:index": ("an index is outside its array", "인덱스가 배열의 범위를 벗어납니다"),
}
