function solution(board) {
    const n = board.length;
    const dp = Array.from(Array(n), () => Array.from(Array(n), () => Array(4).fill(Number.MAX_SAFE_INTEGER)));
    const move = [[-1, 0], [1, 0], [0, -1], [0, 1]];
    let answer = Infinity;
    const queue = [[0, 0, 1, 0], [0, 0, 3, 0]];
    while (queue.length > 0) {
        const [x, y, dir, cost] = queue.shift();
        if (x === n - 1 && y === n - 1) answer = Math.min(answer, cost);
        for (const i in move) {
            const nx = x + move[i][0], ny = y + move[i][1];
            if (nx < 0 || nx >= n || ny < 0 || ny >= n || board[nx][ny] === 1) continue;
            const next = dir === i ? cost + 100 : cost + 600;
            if (dp[nx][ny][i] > next) {
                dp[nx][ny][i] = next;
                queue.push([nx, ny, i, next]);
            }
        }
    }
    return answer;
}
