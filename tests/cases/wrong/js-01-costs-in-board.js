function solution(board) {
  const N = board.length;
  const dirs = [[0, 1], [1, 0], [0, -1], [-1, 0]];
  const queue = [[0, 0, null, 0]];
  board[0][0] = 1;
  while (queue.length) {
    const [x, y, dir, cost] = queue.shift();
    dirs.forEach(([dx, dy], i) => {
      const [nx, ny] = [x + dx, y + dy];
      if (nx < 0 || ny < 0 || nx >= N || ny >= N || board[nx][ny] === 1) return;
      const charge = dir === null || dir === i ? cost + 100 : cost + 600;
      if (board[nx][ny] === 0 || board[nx][ny] >= charge) {
        board[nx][ny] = charge;
        queue.push([nx, ny, i, charge]);
      }
    });
  }
  return board[N - 1][N - 1];
}
