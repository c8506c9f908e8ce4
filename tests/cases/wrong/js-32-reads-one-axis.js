function solution(board) {
  const N = board.length;
  // [dy, dx, 축] 0: 가로, 1: 세로
  const moves = [[0, 1, 0], [0, -1, 0], [1, 0, 1], [-1, 0, 1]];
  const dp = board.map((row) => row.map(() => [Infinity, Infinity]));
  dp[0][0] = [0, 0];
  const stack = [[0, 0, 0], [0, 0, 1]];
  while (stack.length) {
    const [y, x, axis] = stack.shift();
    for (const [dy, dx, nextAxis] of moves) {
      const ny = y + dy;
      const nx = x + dx;
      if (ny < 0 || nx < 0 || ny >= N || nx >= N || board[ny][nx]) continue;
      const cost = dp[y][x][axis] + (axis === nextAxis ? 100 : 600);
      if (cost < dp[ny][nx][nextAxis]) {
        dp[ny][nx][nextAxis] = cost;
        stack.push([ny, nx, nextAxis]);
      }
    }
  }
  return Math.min(dp[N - 1][N - 1][0], dp[N - 1][N - 1][0]);
}

console.log(solution([[0, 0, 0], [0, 0, 0], [0, 0, 0]]));
