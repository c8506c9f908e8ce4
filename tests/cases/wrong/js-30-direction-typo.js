const dx = [0, 1, 0, -1];
const dy = [1, 0, 1, 0];

function solution(board) {
  const size = board.length;
  const cost = Array.from({ length: 4 }, () =>
    Array.from({ length: size }, () => Array(size).fill(Infinity))
  );
  cost[0][0][0] = 0;
  cost[1][0][0] = 0;
  const queue = [[0, 0, 0], [0, 0, 1]];
  while (queue.length) {
    const [x, y, d] = queue.shift();
    for (let i = 0; i < 4; i++) {
      const nx = x + dx[i];
      const ny = y + dy[i];
      if (nx < 0 || ny < 0 || nx >= size || ny >= size) continue;
      if (board[nx][ny] === 1) continue;
      const next = cost[d][x][y] + (d === i ? 100 : 600);
      if (next < cost[i][nx][ny]) {
        cost[i][nx][ny] = next;
        queue.push([nx, ny, i]);
      }
    }
  }
  return Math.min(...cost.map((v) => v[size - 1][size - 1]));
}
