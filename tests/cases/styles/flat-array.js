function* neighbours(r, c) {
  yield [r - 1, c, 0]; // > step
  yield [r + 1, c, 1]; // > step
  yield [r, c - 1, 2]; // > step
  yield [r, c + 1, 3]; // > step
}

function solution(board) {
  const n = board.length;
  const table = new Float64Array(n * n * 4).fill(Infinity); // > compare answer
  let level = [[0, 0, -1, 0]]; // > price
  while (level.length) {
    const later = [];
    for (const [r, c, d, paid] of level) {
      for (const [nr, nc, k] of neighbours(r, c)) { // @step
        if (nr < 0 || nc < 0 || nr >= n || nc >= n) continue; // > store
        if (board[nr][nc] === 1) continue; // > store
        const pay = paid + (d === k ? 100 : 600); // @price > store
        const at = (nr * n + nc) * 4 + k; // > compare store answer
        if (table[at] <= pay) continue; // @compare > store
        table[at] = pay; // @store > compare answer
        later.push([nr, nc, k, pay]); // > price
      }
    }
    level = later;
  }
  return Math.min(...table.slice(-4)) - 500; // @answer
}
