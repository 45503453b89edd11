# 주사위 윷놀이: 말은 (경로, 인덱스)
import sys

input = sys.stdin.readline
roads = [
    [0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40],
    [10, 13, 16, 19, 25, 30, 35, 40],
    [20, 22, 24, 25, 30, 35, 40],
    [30, 28, 27, 26, 25, 30, 35, 40],
]
END = (-1, -1)
dice = list(map(int, input().split()))
horses = [(0, 0)] * 4
answer = 0


def forward(horse, die):
    r, i = horse
    i += die
    if i >= len(roads[r]):
        return END
    if r == 0 and i in (5, 10, 15):
        return i // 5, 0
    return r, i


def cell(horse):
    r, i = horse
    if roads[r][i] == 40:
        return 40
    if r > 0 and i >= len(roads[r]) - 4:
        return roads[r][i]
    return horse


def crashes(to):
    return to != END and any(h != END and cell(h) == cell(to) for h in horses)


def dfs(turn, score):
    global answer
    if turn == 10:
        answer = max(answer, score)
        return
    for n in range(4):
        old = horses[n]
        if old in horses[:n]:
            continue
        if old == END:
            continue  # 도착
        to = forward(old, dice[turn])
        if crashes(to):
            continue  # 겹침
        gain = 0 if to == END else roads[to[0]][to[1]]
        horses[n] = to
        dfs(turn + 1, score + gain)
        horses[n] = old


dfs(0, 0)
print(answer)
