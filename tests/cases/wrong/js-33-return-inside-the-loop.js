function solution(board) {
  const N = board.length;
  const dp = Array.from({length: N}, () => Array.from({length: N}, () => Array(4).fill(Infinity)));
  const queue = [[0,0,0,0],[0,0,1,0]];
  const dirs = [[0,1],[1,0],[0,-1],[-1,0]];
  while (queue.length) {
    const [y,x,d,c] = queue.shift();
    dirs.forEach(([dy,dx], i) => {
      const [ny,nx] = [y+dy,x+dx];
      if (board[ny]?.[nx] !== 0) return;
      const nc = c + (i===d ? 100 : 600);
      if (nc < dp[ny][nx][i]) { dp[ny][nx][i] = nc; queue.push([ny,nx,i,nc]); }
    });
    return Math.min(...dp[N-1][N-1]);
  }
}
