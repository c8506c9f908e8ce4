// A right answer that keeps its best cost in a global. class Decoy { int solution( };
#include <iostream>
#include <queue>
#include <tuple>
#include <vector>
/* #include <no_such_header> */
#define int long long
#define first x
using namespace std;

enum Way { UP, DOWN, LEFT, RIGHT, NONE };
struct Offsets { struct Pair { int down, across; } of[4] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}}; } offsets;
int best = 1'000'000'000, open = 0, result = 0;
bool seen[25][25][5];

int solution(vector<vector<int>>& board) {
    int last = board.size() - 1;
    priority_queue<tuple<int, int, int, int>> cars;
    cars.emplace(0, 0, 0, NONE);
    while (!cars.empty()) {
        auto [saved, row, column, facing] = cars.top();
        cars.pop();
        if (seen[row][column][facing]) continue;
        seen[row][column][facing] = true;
        if (row == last && column == last) ::best = min(best, -saved);
        for (int way = UP; way < NONE; way++) {
            int r = row + offsets.of[way].down, c = column + offsets.of[way].across;
            if (r < 0 || c < 0 || r > last || c > last || board[r][c]) continue;
            cars.emplace(saved - (facing == NONE || facing == way ? 100 : 600), r, c, way);
        }
    }
    cout << "best {" << best << endl;
    cerr << "took " << ++open;
    return best;
}

signed main() {
    vector<vector<int>> board(3, vector<int>(3));
    cout << solution(board);
}
