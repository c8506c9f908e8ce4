function getCost(px, py, nx, ny) {
  // 이전 칸과 다음 칸이 일직선이면 직선 도로
  return px === nx || py === ny ? 100 : 600;
}

function solution(board) {
  const len = board.length;
  const costs = Array.from({ length: len }, () => Array(len).fill(Number.MAX_SAFE_INTEGER));
  costs[0][0] = 0;

  function dfs(x, y, px, py, total) {
    if (x === len - 1 && y === len - 1) return;
    for (const [nx, ny] of [[x + 1, y], [x, y + 1], [x - 1, y], [x, y - 1]]) {
      if (nx < 0 || ny < 0 || nx > len - 1 || ny > len - 1) continue;
      if (board[nx][ny]) continue;
      const next = total + getCost(px, py, nx, ny);
      if (next <= costs[nx][ny]) {
        costs[nx][ny] = next;
        dfs(nx, ny, x, y, next);
      }
    }
  }

  dfs(0, 0, 0, 0, 0);
  return costs[len - 1][len - 1];
}
