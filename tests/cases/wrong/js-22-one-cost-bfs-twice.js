const DIRS = [[0, 1], [1, 0], [0, -1], [-1, 0]];

function bfs(board, startDir) {
  const n = board.length;
  const costs = board.map((row) => row.map(() => Infinity));
  costs[0][0] = 0;
  const q = [{ x: 0, y: 0, dir: startDir, cost: 0 }];
  while (q.length > 0) {
    const { x, y, dir, cost } = q.shift();
    DIRS.forEach(([dx, dy], i) => {
      const [nx, ny] = [x + dx, y + dy];
      const next = cost + (dir === i ? 100 : 600);
      if (
        nx >= 0 && nx < n &&
        ny >= 0 && ny < n &&
        board[nx][ny] === 0 &&
        next < costs[nx][ny]
      ) {
        costs[nx][ny] = next;
        q.push({
          x: nx,
          y: ny,
          dir: i,
          cost: next,
        });
      }
    });
  }
  return costs[n - 1][n - 1];
}

function solution(board) {
  return Math.min(bfs(board, 0), bfs(board, 1));
}
