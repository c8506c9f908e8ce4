const MOVES = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] }; // > step

function solution(board) {
  const n = board.length;
  const edge = Array(n + 2).fill(1);
  const map = [edge, ...board.map((row) => [1, ...row, 1]), edge];
  const fares = map.map((row) => row.map(() => ({ up: Infinity, down: Infinity, left: Infinity, right: Infinity }))); // > compare
  const tasks = [{ y: 1, x: 1, d: "right", fare: 0 }, { y: 1, x: 1, d: "down", fare: 0 }];
  let answer = Infinity; // > finish
  while (tasks.length > 0) {
    const { y, x, d, fare } = tasks.shift();
    if (y === n && x === n) { // > finish
      answer = Math.min(answer, fare); // @finish
      continue;
    }
    for (const k in MOVES) {
      const [ny, nx] = [y + MOVES[k][0], x + MOVES[k][1]]; // @step
      const cell = fares[ny][nx]; // > compare
      const next = fare + 100 + (k === d ? 0 : 500); // @price > store
      if (map[ny][nx] === 0 && next < cell[k]) { // @compare > store
        cell[k] = next; // @store > compare
        tasks.push({ y: ny, x: nx, d: k, fare: next }); // > price
      }
    }
  }
  return answer;
}
