function solution(board) {
  var n = board.length
  var dp = new Array(4).fill(board.map(r => r.map(() => 1e9)))
  var q = [[0,0,0,0],[0,0,1,0]], dx=[0,1,0,-1], dy=[1,0,-1,0]
  for (var h=0; h<q.length; h++) {
    var cur = q[h]
    for (i=0;i<4;i++) {
      nx = cur[0]+dx[i]; ny = cur[1]+dy[i]
      if (nx<0||ny<0||nx>=n||ny>=n||board[nx][ny]==1) continue
      var c = cur[3] + (cur[2]==i?100:600)
      if (dp[i][nx][ny] > c) { dp[i][nx][ny]=c; q.push([nx,ny,i,c]) }
    }
  }
  return Math.min(...dp.map(t=>t[n-1][n-1]))
}
