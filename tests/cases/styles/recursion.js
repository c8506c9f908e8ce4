function solution(board) {
  const n = board.length
  const dx = [0, 1, 0, -1] // > row column
  const dy = [1, 0, -1, 0] // > row column
  const memo = board.map(row => row.map(() => [Infinity, Infinity])) // > compare answer
  function dfs(x, y, d, cost) {
    for (let i = 0; i < 4; i++) { // > row column
      const nx = x + dx[i] // @row
      const ny = y + dy[i] // @column
      const k = i % 2
      if (nx >= 0 && ny >= 0 && nx < n && ny < n && board[nx][ny] === 0) { // > store
        let next
        if (d === k) next = cost + 100 // @straight > corner store
        else next = cost + 600 // @corner > store
        if (next < memo[nx][ny][k]) { // @compare > store
          memo[nx][ny][k] = next // @store > compare answer
          dfs(nx, ny, k, next) // > straight corner
        }
      }
    }
  }
  dfs(0, 0, 0, 0)
  dfs(0, 0, 1, 0)
  return Math.min(memo[n - 1][n - 1][0], memo[n - 1][n - 1][1]) // @answer
}
