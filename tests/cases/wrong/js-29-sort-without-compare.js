function solution(board) {
  const n = board.length;
  const dx = [-1, 0, 1, 0];
  const dy = [0, 1, 0, -1];
  const visited = board.map((row) => row.map(() => Array(4).fill(Infinity)));
  const result = [];
  const queue = [[0, 0, -1, 0]];
  while (queue.length) {
    const [x, y, d, cost] = queue.shift();
    if (x === n - 1 && y === n - 1) {
      result.push(cost);
      continue;
    }
    for (let i = 0; i < 4; i++) {
      const [nx, ny] = [x + dx[i], y + dy[i]];
      if (nx < 0 || nx >= n || ny < 0 || ny >= n || board[nx][ny]) continue;
      const c = cost + (d < 0 || d === i ? 100 : 600);
      if (c < visited[nx][ny][i]) {
        visited[nx][ny][i] = c;
        queue.push([nx, ny, i, c]);
      }
    }
  }
  result.sort(); // 오름차순 정렬
  return result[0];
}
