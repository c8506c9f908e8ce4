function* around(board, y, x) {
  const offsets = [[-1, 0], [0, 1], [1, 0], [0, -1]];
  for (let d = 0; d < 4; d += 1) {
    const ny = y + offsets[d][0];
    const nx = x + offsets[d][1];
    if (board[ny] && board[ny][nx] === 0) yield [ny, nx, d];
  }
}

function solution(board) {
  const n = board.length;
  const table = new Int32Array(n * n * 4).fill(2 ** 30);
  let level = [[0, 0, -1, 0]];
  while (level.length) {
    const nextLevel = [];
    for (const [y, x, before, paid] of level) {
      for (const [ny, nx, d] of around(board, y, x)) {
        const pay = paid + (before === d ? 100 : 600);
        const at = (ny * n + nx) * 4 + d;
        if (table[at] <= pay) continue;
        table[at] = pay;
        nextLevel.push([ny, nx, d, pay]);
      }
    }
    level = nextLevel;
  }
  return Math.min(...table.slice(-4));
}
