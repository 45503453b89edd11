/* 전역 합계에 더했다가 다시 뺀다. 칸마다 방문 표시를 둔다. */
#include <stdio.h>

enum { GOAL = 21 };
int next[33] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 21,
                23, 24, 30, 26, 30, 28, 29, 30, 31, 32, 20};
int number[33] = {[22] = 13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35};
int fork_to[33] = {[5] = 22, [10] = 25, [15] = 27};
int dice[10], horse[4], taken[33], total, answer;

void go(int depth) {
    if (depth == 10) {
        if (total > answer) answer = total;
        return;
    }
    for (int h = 0; h < 4; h++) {
        int from = horse[h], to = fork_to[from] ? fork_to[from] : next[from];
        if (from == GOAL) continue;
        for (int k = 1; k < dice[depth]; k++) to = next[to];
        if (to != GOAL && taken[to]) continue;
        taken[from] = 0, taken[to] = 1, horse[h] = to;
        total += number[to];
        go(depth + 1);
        total -= number[to];
        taken[to] = 0, taken[from] = 1, horse[h] = from;
        if (from == 0) break;
    }
}

int main(void) {
    for (int i = 1; i <= 20; i++) number[i] = 2 * i;
    for (int i = 0; i < 10; i++) scanf("%d", &dice[i]);
    go(0);
    printf("%d\n", answer);
    return 0;
}
