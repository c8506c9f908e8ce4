let answer;
const DR = [0, 1, 0, -1];
const DC = [1, 0, -1, 0];

function search(map, used, low, r, c, d, won) {
  const n = map.length;
  if (r < 0 || c < 0 || r === n || c === n || map[r][c] === 1) return;
  if (used[r][c]) return;
  if (won >= low[d][r][c]) return;
  low[d][r][c] = won;
  if (r === n - 1 && c === n - 1) {
    answer = Math.min(answer, won);
    return;
  }
  used[r][c] = true;
  for (let i = 0; i < 4; i++) {
    search(map, used, low, r + DR[i], c + DC[i], i, won + (won === 0 || i === d ? 100 : 600));
  }
}

function solution(board) {
  answer = Infinity;
  const grid = (v) => board.map((line) => line.map(() => v));
  search(board, grid(false), DR.map(() => grid(Infinity)), 0, 0, 0, 0);
  return answer;
}
