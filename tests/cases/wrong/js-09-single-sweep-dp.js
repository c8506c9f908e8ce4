function solution(board) {
  const N = board.length;
  const INF = 1e9;
  // 0: 가로, 1: 세로
  const dp = [0, 1].map(() => Array.from(Array(N + 2), () => new Array(N + 2).fill(INF)));
  dp[0][1][1] = 0;
  dp[1][1][1] = 0;
  for (let y = 1; y <= N; y++) {
    for (let x = 1; x <= N; x++) {
      if (board[y - 1][x - 1] === 1) continue;
      for (const k of [-1, 1]) {
        dp[0][y][x] = Math.min(dp[0][y][x], dp[0][y][x + k] + 100, dp[1][y][x + k] + 600);
        dp[1][y][x] = Math.min(dp[1][y][x], dp[1][y + k][x] + 100, dp[0][y + k][x] + 600);
      }
    }
  }
  return Math.min(dp[0][N][N], dp[1][N][N]);
}
