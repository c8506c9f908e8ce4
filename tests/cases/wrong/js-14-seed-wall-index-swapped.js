function solution(board) {
  let n = board.length
  let dx = [0, 1, 0, -1]
  let dy = [1, 0, -1, 0]
  let arr = dx.map(() => board.map(v => v.map(() => 99999999)))
  let q = []

  // 오른쪽, 아래 한 칸에서 시작
  if (board[0][1] == 0) q.push([0, 1, 0, 100])
  if (board[0][1] == 0) q.push([1, 0, 1, 100])

  while (q.length) {
    let [x, y, d, c] = q.shift()
    if (arr[d][x][y] <= c) continue
    arr[d][x][y] = c
    for (let i = 0; i < 4; i++) {
      let nx = x + dx[i]
      let ny = y + dy[i]
      if (nx >= 0 && ny >= 0 && nx < n && ny < n && board[nx][ny] == 0) {
        q.push([nx, ny, i, d % 2 == i % 2 ? c + 100 : c + 600])
      }
    }
  }
  return Math.min(...arr.map(v => v[n - 1][n - 1]))
}
