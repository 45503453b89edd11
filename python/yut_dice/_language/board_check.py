"""What `check_board` says."""

PHRASES = {
    "board-elsewhere": (
        "Wrong destination {when}: the piece should be on {square}, but {call} is {position}, "
        "which is worth {got}.",
        "이동한 칸이 틀렸습니다({when}). {square} 칸에 가야 하는데 {call} = {position}, 즉 "
        "{got}점짜리 칸입니다.",
    ),
    "board-passed": (
        "Your board is the same as the real one: all {count} moves agree.",
        "실제 게임판과 같습니다. {count}가지 이동이 모두 일치합니다.",
    ),
    "after": ("after dice {dice}", "주사위 {dice} 이후"),
    "at-start": ("at the start", "시작할 때"),
    "board-points": (
        "Wrong number {when}: {square} is worth {right}, but points({position}) is {got}.",
        "점수가 틀렸습니다({when}). {square} 칸은 {right}점인데 points({position}) = {got}입니다.",
    ),
    "board-destination": (
        "Wrong destination {when}: the piece should be on {square}, but {call} is {position}, "
        "which is your {other} ({first_when}).",
        "이동한 칸이 틀렸습니다({when}). {square} 칸에 가야 하는데 {call} = {position}, 즉 "
        "{other} 칸({first_when})입니다.",
    ),
    "board-stray": (
        "Wrong destination {when}: the piece should be on {square}, which is your {known}, but "
        "{call} is {position}.",
        "이동한 칸이 틀렸습니다({when}). {square} 칸({known})에 가야 하는데 {call} = "
        "{position}입니다.",
    ),
    "board-split": (
        "One square under two positions: {square} is {first} {first_when}, but {position} "
        "{when}. Two pieces there would not block each other.",
        "같은 칸이 두 값으로 표현됩니다. {square} 칸이 {first_when}에는 {first}, {when}에는 "
        "{position}입니다. 이러면 그 칸의 두 말이 서로를 막지 못합니다.",
    ),
    "board-merged": (
        "Two squares under one position: {position} is {other} {first_when}, but {square} {when}.",
        "서로 다른 두 칸이 같은 값으로 표현됩니다. {position} 위치가 {first_when}에는 {other} "
        "칸, {when}에는 {square} 칸입니다.",
    ),
    "board-raised": (
        "Exception {when}, on {square}: {call} raised {error}",
        "{call} 호출에서 예외가 발생했습니다({when}, {square} 칸): {error}",
    ),
    "board-endless": (
        "{call} did not return within {seconds:g} s {when}.",
        "{call} 호출이 {seconds:g}초 안에 끝나지 않았습니다({when}).",
    ),
    "board-unhashable": (
        "The position {position} {when} is not hashable: use a tuple, not a list.",
        "{position} 위치({when})는 해시할 수 없습니다. 리스트 대신 튜플을 쓰세요.",
    ),
}
