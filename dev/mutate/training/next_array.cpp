// Each square has a next square, and a flag that says whether it is taken.
struct Program {
    int next[33] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21,
                    21, 23, 24, 30, 26, 30, 28, 29, 30, 31, 32, 20};
    int worth[33], turn_to[33], piece[4], best;
    bool taken[33];

    void search(const int *dice, int turn, int sum, int started) {
        if (turn == 10) {
            if (sum > best) best = sum;
            return;
        }
        if (sum + 40 * (10 - turn) <= best) return;
        for (int i = 0; i < 4 && i <= started; i++) {
            int from = piece[i], to = from, left = dice[turn];
            if (from == 21) continue;
            if (turn_to[from] > 0) {
                to = turn_to[from];
                left--;
            }
            while (left-- > 0) to = next[to];
            if (to != 21 && taken[to]) continue;
            taken[from] = false;
            taken[to] = true;
            piece[i] = to;
            search(dice, turn + 1, sum + worth[to], started + (i == started));
            piece[i] = from;
            taken[to] = false;
            taken[from] = true;
        }
    }

    int solve(const int *dice) {
        int inner[] = {13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35};
        for (int i = 1; i <= 20; i++) worth[i] = 2 * i;
        for (int i = 22; i < 33; i++) worth[i] = inner[i - 22];
        turn_to[5] = 22;
        turn_to[10] = 25;
        turn_to[15] = 27;
        search(dice, 0, 0, 0);
        return best;
    }
};
