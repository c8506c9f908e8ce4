function solution(board) {
  let answer = Number.MAX_SAFE_INTEGER;
  const n = board.length;
  const dx = [0, 1, 0, -1];
  const dy = [1, 0, -1, 0];
  // 방향별 방문 체크
  const visited = board.map((row) => row.map(() => [false, false, false, false]));
  const queue = [[0, 0, -1, 0]];
  while (queue.length !== 0) {
    const [x, y, dir, cost] = queue.shift();
    if (x === n - 1 && y === n - 1) {
      answer = Math.min(answer, cost);
      continue;
    }
    for (let k = 0; k < 4; k++) {
      const nx = x + dx[k];
      const ny = y + dy[k];
      if (nx >= 0 && ny >= 0 && nx < n && ny < n && board[nx][ny] === 0) {
        if (!visited[nx][ny][k]) {
          visited[nx][ny][k] = true;
          queue.push([nx, ny, k, cost + (dir === -1 || dir === k ? 100 : 600)]);
        }
      }
    }
  }
  return answer;
}
