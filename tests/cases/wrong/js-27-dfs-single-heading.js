function solution(board) {
  const N = board.length;
  const dx = [1, 0, -1, 0]; // 하 우 상 좌
  const dy = [0, 1, 0, -1];
  const dp = Array.from({ length: N }, () =>
    Array.from({ length: N }, () => Array(4).fill(Infinity))
  );

  function dfs(x, y, dir, cost) {
    if (cost >= dp[x][y][dir]) return;
    dp[x][y][dir] = cost;
    for (let i = 0; i < 4; i++) {
      const nx = x + dx[i];
      const ny = y + dy[i];
      if (nx < 0 || ny < 0 || nx >= N || ny >= N || board[nx][ny]) continue;
      dfs(nx, ny, i, dir === i ? cost + 100 : cost + 600);
    }
  }

  dfs(0, 0, 0, 0);
  return Math.min(...dp[N - 1][N - 1]);
}
