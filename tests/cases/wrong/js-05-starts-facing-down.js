const solution = board => {
  const n = board.length
  const way = { down: [1, 0], right: [0, 1], up: [-1, 0], left: [0, -1] }
  const inRange = (a, b) => a >= 0 && b >= 0 && a < n && b < n

  const bfs = start => {
    const memo = {}
    const list = [[0, 0, start, 0]]
    let min = Infinity
    for (const [a, b, from, fee] of list) {
      const id = [a, b, from].join('-')
      if (memo[id] <= fee) continue
      memo[id] = fee
      if (a === n - 1 && b === n - 1) min = Math.min(min, fee)
      for (const to in way) {
        const na = a + way[to][0]
        const nb = b + way[to][1]
        if (inRange(na, nb) && !board[na][nb]) list.push([na, nb, to, fee + (to === from ? 100 : 600)])
      }
    }
    return min
  }

  return bfs('down')
}

console.log(solution([[0, 0, 0], [0, 0, 0], [0, 0, 0]])) // 900
