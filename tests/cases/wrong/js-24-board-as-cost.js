function solution(board) {
  const len = board.length;
  const moves = [[-1, 0], [0, 1], [1, 0], [0, -1]];
  const queue = [[0, 0, 1, 0], [0, 0, 2, 0]];
  board[0][0] = 1;
  while (queue.length) {
    const [r, c, dir, price] = queue.shift();
    for (let d = 0; d < 4; d++) {
      const nr = r + moves[d][0];
      const nc = c + moves[d][1];
      if (nr < 0 || nc < 0 || nr >= len || nc >= len) continue;
      if (board[nr][nc] === 1) continue; // 벽
      const charge = d === dir ? price + 100 : price + 600;
      // board에 최소 비용을 바로 기록
      if (board[nr][nc] === 0 || board[nr][nc] >= charge) {
        board[nr][nc] = charge;
        queue.push([nr, nc, d, charge]);
      }
    }
  }
  return board[len - 1][len - 1];
}
