# 첫 수는 어느 말이든 같으니 직접 둔다. 바깥쪽과 안쪽에서 따로 점수를 더한다
INNER = {5: [13, 16, 19], 10: [22, 24], 15: [28, 27, 26]}
HOME = [25, 30, 35]


class Horse:
    def __init__(self):
        self.lane, self.at = 0, 0

    def square(self):
        if self.lane == 0:
            return self.at
        squares = [*INNER[self.lane], *HOME, 40, 0]
        number = squares[min(self.at, len(squares)) - 1]
        return {40: 20, 0: 21}.get(number, -number)


def search(turn, score):
    if turn == len(dice):
        scores.append(score)
        return
    tried = set()
    for horse in horses:
        lane, at, was = horse.lane, horse.at, horse.square()
        if was > 20 or was in tried:
            continue
        tried.add(was)
        if lane == 0 and at in INNER:
            horse.lane, horse.at = at, 0
        horse.at += dice[turn]
        square = horse.square()
        if square > 20:
            search(turn + 1, score)
        elif all(other is horse or other.square() != square for other in horses):
            if square < 0:
                search(turn + 1, score + -square)
            else:
                search(turn + 1, score + 2 * square)
        horse.lane, horse.at = lane, at


dice = [int(word) for word in input().split()]
horses, scores = [Horse() for _ in range(4)], [0]
horses[0].at = dice[0]
search(1, 2 * dice[0])
print(max(scores))
