'use strict';

function solution(board) {
  const N = board.length;
  const INF = N * N;
  const score = Array.from({ length: N * N }, () => [INF, INF]);
  score[0] = [0, 0];
  const q = [[0, 0, 0], [0, 0, 1]];

  // 직선 1, 코너 6으로 세고 마지막에 100을 곱한다
  function relax(y, x, axis, value) {
    if (y < 0 || x < 0 || y >= N || x >= N || board[y][x]) return;
    if (value >= score[y * N + x][axis]) return;
    score[y * N + x][axis] = value;
    q.push([y, x, axis]);
  }

  while (q.length > 0) {
    const [y, x, axis] = q.shift();
    const base = score[y * N + x][axis];
    relax(y, x + 1, 0, base + (axis === 0 ? 1 : 6));
    relax(y, x - 1, 0, base + (axis === 0 ? 1 : 6));
    relax(y + 1, x, 1, base + (axis === 1 ? 1 : 6));
    relax(y - 1, x, 1, base + (axis === 1 ? 1 : 6));
  }
  return Math.min.apply(null, score[N * N - 1]) * 100;
}
