// A piece is a route and an index, and the collision test knows the shared squares by points.
struct Program {
    int road[4][26] = {
        {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40},
        {10, 13, 16, 19, 25, 30, 35, 40},
        {20, 22, 24, 25, 30, 35, 40},
        {30, 28, 27, 26, 25, 30, 35, 40}};
    int length[4] = {21, 8, 7, 8};
    int route[4], index[4], best;

    bool collides(int me, int r, int i) {
        for (int k = 0; k < 4; k++) {
            if (k == me || index[k] >= length[route[k]]) continue;
            if (route[k] == r && index[k] == i) return true;
            int points = road[r][i];
            if (points != road[route[k]][index[k]]) continue;
            if (points == 25 || points == 35 || points == 40) return true;
            if (points == 30 && i != 0 && index[k] != 0) return true;
        }
        return false;
    }

    void search(const int *dice, int turn, int total) {
        if (total > best) best = total;
        if (turn >= 10 || best - total >= (10 - turn) * 40) return;
        for (int k = 0; k < 4; k++) {
            int old_route = route[k], old_index = index[k];
            if (old_index >= length[old_route]) continue;
            int r = old_route, i = old_index + dice[turn];
            if (r == 0 && i % 5 == 0 && i < 20) {
                r = i / 5;
                i = 0;
            }
            if (i < length[r] && collides(k, r, i)) continue;
            route[k] = r;
            index[k] = i;
            search(dice, turn + 1, total + road[r][i]);
            route[k] = old_route;
            index[k] = old_index;
            if (old_route == 0 && old_index == 0) break;
        }
    }

    int solve(const int *dice) {
        search(dice, 0, 0);
        return best;
    }
};
