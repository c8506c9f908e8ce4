function solution(board) {
    const L = board.length;
    const mx = [1, -1, 0, 0];
    const my = [0, 0, 1, -1];
    const check = new Array(L).fill(0).map(() => new Array(L).fill(0).map(() => [0, 0, 0, 0]));
    const arrived = [];
    const stack = [[0, 0, undefined, 0]];

    while (stack.length) {
        const [cx, cy, cd, cc] = stack.pop();
        if (cx === L - 1 && cy === L - 1) {
            arrived.push(cc);
            continue;
        }
        for (let m = 0; m < 4; m++) {
            const tx = cx + mx[m];
            const ty = cy + my[m];
            if (tx < 0 || ty < 0 || tx >= L || ty >= L || board[tx][ty]) continue;
            const tc = cd === undefined || cd === m ? cc + 100 : cc + 600;
            if (!check[tx][ty][m] || tc < check[tx][ty][m]) {
                check[tx][ty][m] = tc;
                stack.push([tx, ty, m, tc]);
            }
        }
    }
    arrived.sort();
    return arrived[0];
}

console.log(solution([[0, 0, 1, 0], [0, 0, 0, 0], [0, 1, 0, 1], [1, 0, 0, 0]]));
