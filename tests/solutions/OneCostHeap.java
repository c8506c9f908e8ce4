// Wrong: one cost a cell. Its heap compares costs alone, so ties fall as Java's own heap leaves them.
import java.util.*;

class Solution {
    static final int[] DOWN = {0, 1, 0, -1}, ACROSS = {1, 0, -1, 0};

    public int solution(int[][] board) {
        int n = board.length;
        int[][] best = new int[n][n];
        for (int[] row : best) Arrays.fill(row, Integer.MAX_VALUE);
        best[0][0] = 0;
        PriorityQueue<int[]> heap = new PriorityQueue<>((a, b) -> a[0] - b[0]);
        heap.add(new int[] {0, 0, 0, -1});
        while (!heap.isEmpty()) {
            int[] car = heap.poll();
            for (int way = 0; way < 4; way++) {
                int row = car[1] + DOWN[way], column = car[2] + ACROSS[way];
                if (row < 0 || column < 0 || row >= n || column >= n || board[row][column] == 1) continue;
                int cost = car[0] + (car[3] < 0 || car[3] == way ? 100 : 600);
                if (cost < best[row][column]) {
                    best[row][column] = cost;
                    heap.add(new int[] {cost, row, column, way});
                }
            }
        }
        return best[n - 1][n - 1];
    }
}
