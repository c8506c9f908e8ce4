function solution(board) {
  const n = board.length;
  const moves = [[1, 0], [0, 1], [-1, 0], [0, -1]];
  const memo = new Map();
  let result = 375000; // 25 * 25 * 600

  const drive = (i, j, [pi, pj], sum) => {
    if (sum >= result) return;
    if (i === n - 1 && j === n - 1) {
      result = sum;
      return;
    }
    for (const [di, dj] of moves) {
      const ni = i + di;
      const nj = j + dj;
      if (ni < 0 || nj < 0 || ni >= n || nj >= n) return;
      if (board[ni][nj] === 1) continue;
      const nextSum = sum + (di === pi && dj === pj ? 100 : 600);
      const key = JSON.stringify([ni, nj, di, dj]);
      if (memo.has(key) && memo.get(key) <= nextSum) continue;
      memo.set(key, nextSum);
      drive(ni, nj, [di, dj], nextSum);
    }
  };

  drive(0, 0, [1, 0], 0);
  drive(0, 0, [0, 1], 0);
  return result;
}
