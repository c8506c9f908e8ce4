function solution(board) {
  var n = board.length;
  var answer = Number.MAX_VALUE;
  var visit = {};
  var queue = [[0, 0, 'R', 0], [0, 0, 'D', 0]];

  function calc(a, b) {
    return a === b ? 100 : 600;
  }

  while (queue.length) {
    var item = queue.shift();
    var y = item[0], x = item[1], dir = item[2], cost = item[3];
    var key = y + '_' + x + '_' + dir;
    if (key in visit && visit[key] <= cost) continue;
    visit[key] = cost;
    if (y === n - 1 && x === n - 1) {
      answer = Math.min(answer, cost);
      continue;
    }
    if (x + 1 < n && board[y][x + 1] === 0) {
      queue.push([y, x + 1, 'R', cost + calc(dir, 'R')]);
    }
    if (y + 1 < n && board[y + 1][x] === 0) {
      queue.push([y + 1, x, 'D', cost + calc(dir, 'D')]);
    }
    if (x - 1 >= 0 && board[y][x - 1] === 0) {
      queue.push([y, x - 1, 'L', cost + calc(dir, 'L')]);
    }
    if (y - 1 >= 0 && board[y - 1][x] === 0) {
      queue.push([y - 1, x, 'R', cost + calc(dir, 'U')]);
    }
  }
  return answer;
}
