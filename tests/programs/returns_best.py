# 남은 턴에 얻을 수 있는 최고 점수를 반환한다
step = {n: n + 2 for n in range(0, 40, 2)} | {40: -1, 113: 116, 116: 119, 119: 125, 122: 124}
step |= {124: 125, 128: 127, 127: 126, 126: 125, 125: 130, 130: 135, 135: 40, -1: -1}
shortcut = {10: 113, 20: 122, 30: 128}
dice = list(map(int, input().split()))


def walk(at, die):
    at = shortcut.get(at, step[at])
    for _ in range(die - 1):
        at = step[at]
    return at


def most(turn, pieces):
    if turn == 10:
        return 0
    best = float("-inf")
    for n, at in enumerate(pieces):
        if at == -1 or at in pieces[:n]:
            continue
        to = walk(at, dice[turn])
        if to != -1 and to in pieces:
            continue
        moved = list(pieces)
        moved[n] = to
        gain = to % 100 if to != -1 else 0
        best = max(best, gain + most(turn + 1, moved))
    return best


print(most(0, [0, 0, 0, 0]))
