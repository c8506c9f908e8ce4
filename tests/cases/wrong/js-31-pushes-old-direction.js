function solution(board) {
  var n = board.length;
  var dr = [0, 1, 0, -1];
  var dc = [1, 0, -1, 0];
  var dp = board.map((row) => row.map(() => new Array(4).fill(1e9)));
  var queue = [
    { r: 0, c: 0, dir: 0, cost: 0 },
    { r: 0, c: 0, dir: 1, cost: 0 },
  ];
  while (queue.length > 0) {
    const cur = queue.shift();
    for (let i = 0; i < 4; i++) {
      const nr = cur.r + dr[i];
      const nc = cur.c + dc[i];
      if (nr < 0 || nc < 0 || nr >= n || nc >= n || board[nr][nc] == 1) continue;
      const cost = cur.cost + (cur.dir == i ? 100 : 600);
      if (cost < dp[nr][nc][i]) {
        dp[nr][nc][i] = cost;
        queue.push({
          r: nr,
          c: nc,
          dir: cur.dir,
          cost: cost,
        });
      }
    }
  }
  return Math.min(...dp[n - 1][n - 1]);
}
