function solution(board) {
  const n = board.length;
  const dist = board.map((row) => row.map(() => Array(4).fill(Infinity))); // > compare answer
  const queue = [[0, 0, -1, 0]]; // > price
  while (queue.length) {
    const [r, c, d, cost] = queue.shift();
    [[-1, 0], [1, 0], [0, -1], [0, 1]].forEach(([dr, dc], k) => { // > step
      const nr = r + dr, nc = c + dc; // @step
      if (board[nr]?.[nc] !== 0) return; // > store
      const next = cost + (d === -1 || d === k ? 100 : 600); // @price > store
      if (next >= dist[nr][nc][k]) return; // @compare > store
      dist[nr][nc][k] = next; // @store > compare answer
      queue.push([nr, nc, k, next]); // > price
    });
  }
  return Math.min(...dist[n - 1][n - 1]); // @answer
}
