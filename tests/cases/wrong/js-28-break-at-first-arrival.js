const solution = (board) => {
  const n = board.length;
  const dirs = [[1, 0], [-1, 0], [0, 1], [0, -1]];
  const isValid = (r, c) => r >= 0 && c >= 0 && r < n && c < n && !board[r][c];
  const dist = board.map((row) => row.map(() => Array(4).fill(Infinity)));
  const q = [[0, 0, 0, 0], [0, 0, 2, 0]];
  while (q.length) {
    const [r, c, d, cost] = q.shift();
    // 도착하면 탐색 종료
    if (r === n - 1 && c === n - 1) break;
    for (const [nd, [dr, dc]] of dirs.entries()) {
      const nr = r + dr;
      const nc = c + dc;
      if (!isValid(nr, nc)) continue;
      const total = cost + (d === nd ? 100 : 600);
      if (total < dist[nr][nc][nd]) {
        dist[nr][nc][nd] = total;
        q.push([nr, nc, nd, total]);
      }
    }
  }
  return Math.min(...dist[n - 1][n - 1]);
};
