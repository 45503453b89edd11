/* 주사위 윷놀이: 4^10가지 선택을 비트로 나열한다. 입력은 글자 위치로 읽는다. */
#include <stdio.h>

/* 바깥쪽 칸은 적힌 수, 안쪽 칸은 100을 더한 수, 도착은 99 */
int step(int at, int first) {
    static const int lanes[] = {113, 116, 119, 125, 0, 122, 124, 125, 0, 128, 127, 126, 125, 130, 135, 40};
    if (first && at == 10) return 113;
    if (first && at == 20) return 122;
    if (first && at == 30) return 128;
    if (at == 40 || at == 99) return 99;
    if (at < 40) return at + 2;
    int i = 0;
    while (lanes[i] != at || !lanes[i + 1]) i++;
    return lanes[i + 1];
}

int main(void) {
    char line[64];
    int best = 0;
    fgets(line, sizeof line, stdin);
    for (int code = 0; code < 1 << 20; code += 4) {
        int at[4] = {0}, sum = 0, turn;
        for (turn = 0; turn < 10; turn++) {
            int piece = code >> 2 * turn & 3, to = at[piece];
            if (to == 99) break;
            for (int k = 0; k < line[2 * turn] - '0'; k++) to = step(to, k == 0);
            if (to != 99 && (to == at[0] || to == at[1] || to == at[2] || to == at[3])) break;
            at[piece] = to;
            sum += to == 99 ? 0 : to % 100;
        }
        if (turn == 10 && sum > best) best = sum;
    }
    printf("%d", best);
    return 0;
}
