function solution(board) {
  const n = board.length;
  const dy = [0, 0, 1, -1];
  const dx = [1, -1, 0, 0];
  const minCost = new Array(n).fill().map(() => new Array(n).fill(Infinity));
  minCost[0][0] = 0;
  const queue = [[0, 0, null, 0]];
  let head = 0;
  while (head < queue.length) {
    const [y, x, prev, cost] = queue[head++];
    for (let i = 0; i < 4; i++) {
      const ny = y + dy[i];
      const nx = x + dx[i];
      if (board[ny]?.[nx] !== 0) continue;
      let sum = cost + 100;
      if (prev !== null && prev !== i) sum += 500;
      // 조금 비싼 경로도 살려둔다
      if (sum - 100 > minCost[ny][nx]) continue;
      minCost[ny][nx] = Math.min(minCost[ny][nx], sum);
      queue.push([ny, nx, i, sum]);
    }
  }
  return minCost[n - 1][n - 1];
}
