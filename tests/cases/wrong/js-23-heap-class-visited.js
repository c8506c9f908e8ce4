class MinHeap {
  constructor() {
    this.heap = [];
  }
  size() {
    return this.heap.length;
  }
  swap(a, b) {
    [this.heap[a], this.heap[b]] = [this.heap[b], this.heap[a]];
  }
  push(value) {
    this.heap.push(value);
    let cur = this.size() - 1;
    while (cur > 0) {
      const parent = Math.floor((cur - 1) / 2);
      if (this.heap[parent][0] <= this.heap[cur][0]) break;
      this.swap(parent, cur);
      cur = parent;
    }
  }
  pop() {
    this.swap(0, this.size() - 1);
    const top = this.heap.pop();
    let cur = 0;
    while (cur * 2 + 1 < this.size()) {
      let child = cur * 2 + 1;
      if (child + 1 < this.size() && this.heap[child + 1][0] < this.heap[child][0]) child++;
      if (this.heap[cur][0] <= this.heap[child][0]) break;
      this.swap(cur, child);
      cur = child;
    }
    return top;
  }
}

function solution(board) {
  const n = board.length;
  const dx = [1, 0, -1, 0];
  const dy = [0, 1, 0, -1];
  const visited = Array.from(Array(n), () => Array(n).fill(false));
  const pq = new MinHeap();
  pq.push([0, 0, 0, -1]);
  while (pq.size()) {
    const [cost, x, y, d] = pq.pop();
    if (x === n - 1 && y === n - 1) return cost;
    if (visited[x][y]) continue; // 방문한 칸은 건너뛴다
    visited[x][y] = true;
    for (let i = 0; i < 4; i++) {
      const nx = x + dx[i];
      const ny = y + dy[i];
      if (nx < 0 || nx >= n || ny < 0 || ny >= n || board[nx][ny] === 1) continue;
      pq.push([cost + (d === -1 || d === i ? 100 : 600), nx, ny, i]);
    }
  }
}
