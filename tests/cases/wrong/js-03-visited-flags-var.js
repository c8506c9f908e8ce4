function solution(board) {
    var answer = Infinity;
    var n = board.length;
    var dx = [0, 0, 1, -1];
    var dy = [1, -1, 0, 0];
    var visited = [];
    for (var i = 0; i < n; i++) {
        visited[i] = [];
        for (var j = 0; j < n; j++) visited[i][j] = [false, false, false, false];
    }
    var q = [{ x: 0, y: 0, d: -1, sum: 0 }];
    while (q.length > 0) {
        var cur = q.shift();
        if (cur.x == n - 1 && cur.y == n - 1) {
            if (cur.sum < answer) answer = cur.sum;
            continue;
        }
        for (var k = 0; k < 4; k++) {
            var nx = cur.x + dx[k];
            var ny = cur.y + dy[k];
            if (nx < 0 || nx >= n || ny < 0 || ny >= n || board[ny][nx] == 1) continue;
            var sum = cur.sum + 100;
            if (cur.d != -1 && cur.d != k) sum += 500; // 코너
            if (visited[ny][nx][k]) continue;
            visited[ny][nx][k] = true;
            q.push({ x: nx, y: ny, d: k, sum: sum });
        }
    }
    return answer;
}
