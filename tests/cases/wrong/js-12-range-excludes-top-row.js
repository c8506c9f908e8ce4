function isValid(r, c, n) {
	return r > 0 && r < n && c >= 0 && c < n;
}

function solution(board) {
	const n = board.length;
	const dr = [-1, 1, 0, 0], dc = [0, 0, -1, 1];
	const dist = [...Array(n)].map(() => [...Array(n)].map(() => Array(4).fill(1000000)));
	dist[0][0].fill(0);
	const queue = [[0, 0, 1], [0, 0, 3]];
	let front = 0;
	while (front < queue.length) {
		const [r, c, d] = queue[front++];
		for (let nd = 0; nd < 4; nd++) {
			const nr = r + dr[nd], nc = c + dc[nd];
			if (!isValid(nr, nc, n) || board[nr][nc]) continue;
			const w = dist[r][c][d] + (d === nd ? 100 : 600);
			if (w < dist[nr][nc][nd]) {
				dist[nr][nc][nd] = w;
				queue.push([nr, nc, nd]);
			}
		}
	}
	return dist[n - 1][n - 1].reduce((a, b) => Math.min(a, b));
}
