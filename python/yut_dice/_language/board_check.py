"""What `check_board` says."""

PHRASES = {
    "after": ("after dice {dice}", "주사위 {dice} 이후"),
    "at-start": ("at the start", "시작할 때"),
    "board-passed": (
        "Your board is the same as the real one: all {count} moves agree.",
        "실제 게임판과 같습니다. {count}가지 이동이 모두 일치합니다.",
    ),
    "board-agrees": (
        "All {count} moves agree with the real board.",
        "{count}가지 이동이 모두 실제 게임판과 일치합니다.",
    ),
    "board-if-finish": (
        "Your program must take each of these for the finish: {positions}",
        "단, 프로그램에서 다음 위치를 모두 도착 칸으로 처리해야 합니다: {positions}",
    ),
    "board-if-unscored": (
        "Your program must add nothing on the finish, although points({position}) is {got}.",
        "points({position}) = {got}이지만, 도착 칸에서는 이 값을 더하면 안 됩니다.",
    ),
    "board-points": (
        "Wrong number {when}: {square} is worth {right}, but points({position}) is {got}.",
        "점수가 틀렸습니다({when}). {square} 칸은 {right}점인데 points({position}) = {got}입니다.",
    ),
    "board-destination": (
        "Wrong destination {when}: the piece should be on {square}, but {call} is {position}, "
        "which is your {other_square} ({other_when}).",
        "말이 엉뚱한 칸으로 갑니다({when}). {square} 칸으로 가야 하는데 {call} = {position}입니다. "
        "이 위치는 {other_square} 칸입니다({other_when}).",
    ),
    "board-none": (
        "Wrong destination {when}: the piece should be on {square}, but {call} is None, which "
        "stands for the finish.",
        "말이 엉뚱한 칸으로 갑니다({when}). {square} 칸으로 가야 하는데 {call} = None입니다. "
        "None은 도착 칸을 뜻합니다.",
    ),
    "board-elsewhere": (
        "Wrong destination or number {when}: the piece should be on {square}, but {call} is "
        "{position}, and points({position}) is {got}.",
        "이동한 칸이나 그 칸의 점수가 틀렸습니다({when}). {square} 칸으로 가야 하는데 {call} = "
        "{position}이고 points({position}) = {got}입니다.",
    ),
    "board-also": ("Likewise: {calls}", "다음도 마찬가지입니다: {calls}"),
    "board-split": (
        "One square under two positions: {square} is {other_position} {other_when}, but "
        "{position} {when}, and these are not equal.",
        "한 칸을 서로 다른 두 위치로 나타냈습니다. {square} 칸이 {other_when}에는 "
        "{other_position}, {when}에는 {position}입니다.",
    ),
    "board-try-key": (
        "If your program compares something other than positions to find a collision, pass that "
        "as key=.",
        "말이 겹치는지를 위치가 아닌 다른 값으로 판단한다면, 그 값을 구하는 함수를 key=로 넘겨 "
        "주세요.",
    ),
    "board-split-key": (
        "One square under two keys: on {square}, key({other_position}) is {other_key} "
        "{other_when}, but key({position}) is {key} {when}. Two pieces there would not block each "
        "other.",
        "같은 칸인데 key 값이 다릅니다. {square} 칸이 {other_when}에는 key({other_position}) = "
        "{other_key}, {when}에는 key({position}) = {key}입니다. 이러면 두 말이 이 칸에 함께 놓일 "
        "수 있습니다.",
    ),
    "board-merged": (
        "Two squares under one position: {position} is {other_square} {other_when}, but {square} "
        "{when}.",
        "서로 다른 두 칸을 한 위치로 나타냈습니다. {position} 위치가 {other_when}에는 "
        "{other_square} 칸, {when}에는 {square} 칸입니다.",
    ),
    "board-equal": (
        "Two squares under equal positions: {other_position} is {other_square} {other_when} and "
        "{position} is {square} {when}, but == takes them for one.",
        "서로 다른 두 칸인데 ==로 비교하면 같다고 나옵니다. {other_position} 위치는 "
        "{other_square} 칸({other_when}), {position} 위치는 {square} 칸({when})입니다.",
    ),
    "board-merged-key": (
        "Two squares under one key: {other_position} is {other_square} {other_when} and "
        "{position} is {square} {when}, but both have the key {key}. A piece on one would block "
        "the other.",
        "서로 다른 두 칸인데 key 값이 둘 다 {key}입니다. {other_position} 위치는 {other_square} "
        "칸({other_when}), {position} 위치는 {square} 칸({when})입니다. 이러면 한쪽에 말이 있을 때 "
        "다른 쪽에도 갈 수 없게 됩니다.",
    ),
    "board-extra": (
        "Extra square after outer 40: the piece should be on the finish {when}, but {call} is "
        "{position}, from where it can move again. With a 5 it reaches {other_position}.",
        "바깥쪽 40 칸 뒤에 칸이 더 있습니다({when}). 도착 칸으로 가야 하는데 {call} = "
        "{position}이고, 여기서 말이 또 움직일 수 있습니다. 주사위가 5일 때 가는 위치는 "
        "{other_position}입니다.",
    ),
    "board-earns": (
        "Points past the end {when}: the piece is on the finish, which is worth 0, but "
        "points({position}) is {got}. If your program never adds that, make points give 0 there.",
        "도착 칸에 점수가 있습니다({when}). 도착 칸은 0점인데 points({position}) = {got}입니다. "
        "프로그램에서 이 값을 더하지 않는다면 points도 0을 반환하게 해 주세요.",
    ),
    "board-raised": (
        "Exception {when}, on {square}: {call} raised {error}",
        "{call} 호출에서 예외가 발생했습니다({when}, {square} 칸): {error}",
    ),
    "board-endless": (
        "Timed out {when}: {call} did not return before the check's {seconds:g} s were up.",
        "제한 시간 {seconds:g}초가 지나 검사를 멈췄습니다({when}). {call} 호출이 끝나지 "
        "않았습니다.",
    ),
    "board-unreached": (
        "Moves could be checked from {reached} of the {count} squares. Fix the above, and check "
        "again.",
        "{count}칸 중 {reached}칸에서 출발하는 이동만 검사할 수 있었습니다. 위 내용을 고친 뒤 다시 "
        "검사해 보세요.",
    ),
    "board-unproved": (
        "No fault was found, but the proof could not be finished: {square} has more than {limit} "
        "positions, such as {position}. Leave out of a position what step and key do not need.",
        "틀린 곳은 찾지 못했지만 검사를 끝내지 못했습니다. {square} 칸을 나타내는 위치가 "
        "{limit}가지를 넘습니다(예: {position}). step과 key에 필요 없는 값은 위치에서 빼 주세요.",
    ),
}
