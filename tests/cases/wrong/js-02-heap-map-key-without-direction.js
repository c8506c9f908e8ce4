class MinHeap {
  constructor() { this.items = []; }
  get size() { return this.items.length; }
  push(v) {
    const a = this.items;
    let i = a.push(v) - 1;
    while (i > 0) {
      const p = (i - 1) >> 1;
      if (a[p].cost <= a[i].cost) break;
      [a[p], a[i]] = [a[i], a[p]];
      i = p;
    }
  }
  pop() {
    const a = this.items;
    const top = a[0];
    const last = a.pop();
    if (a.length === 0) return top;
    a[0] = last;
    let i = 0;
    while (i * 2 + 1 < a.length) {
      let c = i * 2 + 1;
      if (c + 1 < a.length && a[c + 1].cost < a[c].cost) c++;
      if (a[i].cost <= a[c].cost) break;
      [a[c], a[i]] = [a[i], a[c]];
      i = c;
    }
    return top;
  }
}

function solution(board) {
  const last = board.length - 1;
  const MOVE = { U: [-1, 0], D: [1, 0], L: [0, -1], R: [0, 1] };
  const best = new Map();
  const heap = new MinHeap();
  heap.push({ r: 0, c: 0, dir: '', cost: 0 });
  while (heap.size) {
    const now = heap.pop();
    if (now.r === last && now.c === last) return now.cost;
    for (const [dir, [dr, dc]] of Object.entries(MOVE)) {
      const r = now.r + dr, c = now.c + dc;
      if (board[r]?.[c] !== 0) continue;
      const cost = now.cost + (now.dir && now.dir !== dir ? 600 : 100);
      const key = `${r},${c}`;
      if (best.has(key) && best.get(key) < cost) continue;
      best.set(key, cost);
      heap.push({ r, c, dir, cost });
    }
  }
}
