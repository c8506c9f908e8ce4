function solution(board) {
  const n = board.length
  const dy = [1, 0, -1, 0]
  const dx = [0, 1, 0, -1]
  const isRoad = (y, x) => y >= 0 && y < n && x >= 0 && x < n && board[y][x] === 0

  function run(startDir) {
    const d = Array.from({ length: 4 }, () => board.map(r => r.map(() => Infinity)))
    d[startDir][0][0] = 0
    const q = [{ y: 0, x: 0, dir: startDir }]
    while (q.length) {
      const { y, x, dir } = q.shift()
      let cost = d[dir][y][x]
      for (let i = 0; i < 4; i++) {
        const ny = y + dy[i], nx = x + dx[i]
        if (!isRoad(ny, nx)) continue
        cost += (i === dir ? 100 : 600)
        if (cost < d[i][ny][nx]) {
          d[i][ny][nx] = cost
          q.push({ y: ny, x: nx, dir: i })
        }
      }
    }
    return Math.min(d[0][n - 1][n - 1], d[1][n - 1][n - 1])
  }

  return Math.min(run(0), run(1))
}
