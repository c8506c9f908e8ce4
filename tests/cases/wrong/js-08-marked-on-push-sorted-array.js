function solution(board) {
  const n = board.length;
  const seen = new Set();
  const pq = [{ pos: 0, step: 0, unit: 0 }];
  while (pq.length !== 0) {
    pq.sort((a, b) => b.unit - a.unit); // 우선순위 큐 대신 정렬
    const { pos, step, unit } = pq.pop();
    if (pos === n * n - 1) return unit * 100;
    const row = Math.floor(pos / n);
    const col = pos % n;
    const steps = [];
    if (row > 0) steps.push(-n);
    if (row < n - 1) steps.push(n);
    if (col > 0) steps.push(-1);
    if (col < n - 1) steps.push(1);
    for (const s of steps) {
      const to = pos + s;
      if (board[Math.floor(to / n)][to % n] === 1) continue;
      const u = unit + (step === 0 || step === s ? 1 : 6);
      if (seen.has(to + ':' + s)) continue;
      seen.add(to + ':' + s);
      pq.push({ pos: to, step: s, unit: u });
    }
  }
  return -1;
}
