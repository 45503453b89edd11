// No tables: a square is its points, and 100 more inside the track.
struct Program {
    int best;

    int step(int at, bool first) {
        if (first && at == 10) return 113;
        if (first && at == 20) return 122;
        if (first && at == 30) return 128;
        if (at >= 200 || at == 40) return 200;
        if (at < 40) return at + 2;
        if (at == 119 || at == 124 || at == 126) return 125;
        if (at < 120) return at + 3;
        if (at == 122) return 124;
        if (at > 126 && at <= 128) return at - 1;
        if (at == 135) return 40;
        return at + 5;
    }

    void search(const int *dice, int turn, int sum, int a, int b, int c, int d) {
        if (turn > 9) {
            best = best < sum ? sum : best;
            return;
        }
        if (sum + (10 - turn) * 40 < best) return;
        move(dice, turn, sum, a, b, c, d);
        if (b != a) move(dice, turn, sum, b, a, c, d);
        if (c != a && c != b) move(dice, turn, sum, c, a, b, d);
        if (d != a && d != b && d != c) move(dice, turn, sum, d, a, b, c);
    }

    void move(const int *dice, int turn, int sum, int at, int x, int y, int z) {
        if (at == 200) return;
        for (int k = 0; k < dice[turn]; k++) at = step(at, k == 0);
        if (at != 200 && (at == x || at == y || at == z)) return;
        search(dice, turn + 1, sum + at % 100, at, x, y, z);
    }

    int solve(const int *dice) {
        search(dice, 0, 0, 0, 0, 0, 0);
        return best;
    }
};
