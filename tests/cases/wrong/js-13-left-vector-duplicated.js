const DIRECTION = Object.freeze({
  UP: { x: 0, y: -1 },
  DOWN: { x: 0, y: 1 },
  LEFT: { x: 1, y: 0 },
  RIGHT: { x: 1, y: 0 },
});

function solution(board) {
  const n = board.length;
  const wall = Array(n + 2).fill(1);
  const padded = [wall, ...board.map((row) => [1, ...row, 1]), wall];
  const log = padded.map((row) => row.map(() => ({ UP: 1e8, DOWN: 1e8, LEFT: 1e8, RIGHT: 1e8 })));
  const tasks = [{ x: 1, y: 1, heading: 'NONE', cost: 0 }];

  while (tasks.length) {
    const { x, y, heading, cost } = tasks.shift();
    Object.keys(DIRECTION).forEach((name) => {
      const nextX = x + DIRECTION[name].x;
      const nextY = y + DIRECTION[name].y;
      const nextCost = cost + (name === heading ? 100 : 600);
      if (padded[nextY][nextX] === 0 && nextCost < log[nextY][nextX][name]) {
        log[nextY][nextX][name] = nextCost;
        tasks.push({ x: nextX, y: nextY, heading: name, cost: nextCost });
      }
    });
  }
  return Math.min(...Object.values(log[n][n])) - 500; // 첫 코너 비용 제외
}
