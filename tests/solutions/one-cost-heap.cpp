// Wrong: one cost a cell. Its heap compares costs alone, so ties fall as the library's heap leaves them.
#include <bits/stdc++.h>
using namespace std;

struct Car {
    int cost, row, column, way;
    bool operator<(const Car& other) const { return cost > other.cost; }
};
const int DOWN[] = {0, 1, 0, -1}, ACROSS[] = {1, 0, -1, 0};

int solution(vector<vector<int>> board) {
    int n = board.size();
    vector<vector<int>> best(n, vector<int>(n, INT_MAX));
    best[0][0] = 0;
    priority_queue<Car> heap;
    heap.push({0, 0, 0, -1});
    while (!heap.empty()) {
        Car car = heap.top();
        heap.pop();
        for (int way = 0; way < 4; way++) {
            int row = car.row + DOWN[way], column = car.column + ACROSS[way];
            if (row < 0 || column < 0 || row >= n || column >= n || board[row][column]) continue;
            int cost = car.cost + (car.way < 0 || car.way == way ? 100 : 600);
            if (cost < best[row][column]) {
                best[row][column] = cost;
                heap.push({cost, row, column, way});
            }
        }
    }
    return best[n - 1][n - 1];
}
