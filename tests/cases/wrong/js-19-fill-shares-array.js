function solution(board) {
  const n = board.length;
  const delta = [[0, 1], [1, 0], [0, -1], [-1, 0]];
  const dp = [];
  for (let i = 0; i < n; i++) {
    dp.push(new Array(n).fill(new Array(4).fill(1e7)));
  }
  const deque = [[0, 0, 0, 0], [0, 0, 1, 0]];
  do {
    const [row, col, before, money] = deque.shift();
    for (const [after, [a, b]] of delta.entries()) {
      const r = row + a;
      const c = col + b;
      if (r < 0 || c < 0 || r >= n || c >= n || board[r][c] === 1) continue;
      const total = money + 100 + (before !== after) * 500;
      if (dp[r][c][after] > total) {
        dp[r][c][after] = total;
        deque.push([r, c, after, total]);
      }
    }
  } while (deque.length);
  return Math.min(...dp.at(-1).at(-1));
}
