// 주사위 윷놀이: 칸마다 다음 칸을 적은 배열
#include <iostream>
#include <vector>
using namespace std;

const int END = 21;
int nxt[40], blue[40], score[40], dice[10], horse[4], ans;

void chain(int from, vector<int> numbers, int to) {
    for (int number : numbers) score[from] = number, nxt[from] = from + 1, from++;
    nxt[from - 1] = to;
}

bool taken(int to) {
    if (to == END) return false;
    for (int h : horse) if (h == to) return true;
    return false;
}

void dfs(int turn, int sum) {
    if (turn == 10) { ans = max(ans, sum); return; }
    for (int i = 0; i < 4; i++) {
        if (i > 0 && horse[i - 1] == 0 && horse[i] == 0) continue;
        int from = horse[i], to = from, gain = 0;
        if (from == END) continue;
        for (int k = 0; k < dice[turn]; k++) {
            to = (k == 0 && blue[to]) ? blue[to] : nxt[to];
            gain = score[to];
        }
        if (taken(to)) continue;
        horse[i] = to;
        dfs(turn + 1, sum + gain);
        horse[i] = from;
    }
}

int main() {
    for (int i = 0; i <= 20; i++) score[i] = 2 * i, nxt[i] = i + 1;
    nxt[END] = END;
    chain(22, {13, 16, 19}, 30);
    chain(25, {22, 24}, 30);
    chain(27, {28, 27, 26}, 30);
    chain(30, {25, 30, 35}, 20);
    blue[5] = 22, blue[10] = 25, blue[15] = 27;
    for (int &die : dice) cin >> die;
    dfs(0, 0);
    cout << ans;
}
