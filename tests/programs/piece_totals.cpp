// 말마다 점수를 따로 모았다가 마지막에 더한다
#include <cstdio>

struct Piece { int road, index, earned; } pieces[4];
const int roads[4][22] = {
    {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40},
    {10, 113, 116, 119, 125, 130, 135, 40},
    {20, 122, 124, 125, 130, 135, 40},
    {30, 128, 127, 126, 125, 130, 135, 40},
};
const int length[4] = {21, 8, 7, 8};
int dice[10], best;

int name(const Piece &p) { return p.index < length[p.road] ? roads[p.road][p.index] : -1; }

void choose(int turn) {
    if (turn == 10) {
        int sum = pieces[0].earned + pieces[1].earned + pieces[2].earned + pieces[3].earned;
        if (sum > best) best = sum;
        return;
    }
    for (Piece &p : pieces) {
        if (name(p) < 0) continue;
        const Piece before = p;
        if (p.road == 0 && p.index % 5 == 0 && p.index < 20) p.road = p.index / 5, p.index = 0;
        p.index += dice[turn];
        int sharing = 0;
        for (const Piece &q : pieces) sharing += name(q) == name(p);
        if (name(p) < 0 || sharing == 1) {
            if (name(p) > 0) p.earned += name(p) % 100;
            choose(turn + 1);
        }
        p = before;
        if (name(p) == 0) break;
    }
}

int main() {
    for (int &die : dice) scanf("%d", &die);
    choose(0);
    printf("%d\n", best);
}
