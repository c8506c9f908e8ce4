function solution(board) {
  const N = board.length;
  const dx = [-1, 1, 0, 0];
  const dy = [0, 0, -1, 1];
  const dp = Array.from({ length: N }, () => Array(N).fill(Infinity));
  const queue = [[0, 0, -1, 0]];
  while (queue.length) {
    const [x, y, dir, cost] = queue.shift();
    for (let i = 0; i < 4; i++) {
      const nx = x + dx[i];
      const ny = y + dy[i];
      if (nx < 0 || ny < 0 || nx >= N || ny >= N || board[nx][ny]) continue;
      const newCost = dir === -1 || dir === i ? cost + 100 : cost + 600;
      // 더 싸거나 같으면 갱신
      if (dp[nx][ny] >= newCost) {
        dp[nx][ny] = newCost;
        queue.push([nx, ny, i, newCost]);
      }
    }
  }
  return dp[N - 1][N - 1];
}

console.log(solution([[0, 0, 0], [0, 0, 0], [0, 0, 0]])); // 900
