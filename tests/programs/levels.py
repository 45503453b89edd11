# 턴마다 가능한 배치와 그 최고 점수를 모두 들고 간다
route = {n: [*range(n + 2, 41, 2)] for n in range(0, 41, 2)}
for lane in [10, 113, 116, 119], [20, 122, 124], [30, 128, 127, 126]:
    lane += [125, 130, 135, 40]
    route.update({at: lane[n + 1 :] for n, at in enumerate(lane)})
dice = list(map(int, input().split()))

totals = {(0, 0, 0, 0): 0}
for die in dice:
    after = {}
    for pieces, total in totals.items():
        for n, at in enumerate(pieces):
            if at == 1000:
                continue
            to = route[at][die - 1] if die <= len(route[at]) else 1000
            if to == 1000 or to not in pieces:
                key, gained = tuple(sorted([*pieces[:n], to, *pieces[n + 1 :]])), total + to % 100
                after[key] = max(gained, after.get(key, 0))
    totals = after
print(max(totals.values()))
