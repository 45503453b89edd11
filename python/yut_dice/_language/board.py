"""Squares, tables, games and pictures."""

PHRASES = {
    "start": ("start", "시작"),
    "finish": ("finish", "도착"),
    "outer": ("outer {points}", "바깥쪽 {points}"),
    "inner": ("inner {points}", "안쪽 {points}"),
    "and": ("{others} and {last}", "{others}, {last}"),
    "turn": ("turn", "턴"),
    "die": ("die", "주사위"),
    "piece": ("piece", "말"),
    "from": ("from", "이동 전"),
    "to": ("to", "이동 후"),
    "points": ("points", "점수"),
    "total": ("total", "합계"),
    "cost": ("cost", "손해"),
    "best-total": ("best total", "최고 점수"),
    "game-status": (
        "Turn {turn}. Score {score}; {best} is still possible. Dice left: {dice}.",
        "{turn}번째 턴. 현재 {score}점, 최고 {best}점까지 가능. 남은 주사위: {dice}",
    ),
    "game-over": (
        "The game is over. Score {score}; the best possible was {best}.",
        "게임이 끝났습니다. {score}점이고, 최댓값은 {best}점입니다.",
    ),
    "piece-on": ("piece {piece} on {square}", "{piece}번 말은 {square} 칸"),
    "legal-moves": ("Legal moves", "가능한 이동"),
    "moves-made": ("Moves made", "지금까지의 이동"),
    "before-play": ("All four pieces wait on the start.", "말 네 개가 모두 시작 칸에 있습니다."),
    "move": (
        "Turn {turn}: piece {piece} moves {die} from {start} to {end}.",
        "{turn}번째 턴: {piece}번 말이 {start} 칸에서 {end} 칸으로 갑니다(주사위 {die}).",
    ),
    "earned": ("+{points} points, total {total}", "+{points}점, 합계 {total}점"),
    "how-to-step": (
        "Click a die, then step with the arrow keys.",
        "주사위를 누른 뒤 방향키로 넘겨 보세요.",
    ),
    "board-alt": (
        "The board: an outer track from the start to the finish, and shortcuts from the blue "
        "squares outer 10, outer 20 and outer 30 that meet on inner 25.",
        "게임판: 시작에서 도착까지 바깥쪽 길이 이어지고, 파란색 칸 10, 20, 30에서 갈라진 "
        "지름길이 안쪽 25 칸에서 만납니다.",
    ),
    "position-alt": ("The board, with {pieces}.", "게임판: {pieces}."),
    "play-alt": ("A play that scores {score}. {moves}", "{score}점을 얻는 진행. {moves}"),
    "stop-key": ("T3: where turn 3 ended", "T3: 3번째 턴에 멈춘 칸"),
}
