class Node {
  constructor(value) {
    this.value = value;
    this.next = null;
  }
}

class Queue {
  head = null;
  tail = null;
  enqueue(value) {
    const node = new Node(value);
    if (this.head) this.tail.next = node;
    else this.head = node;
    this.tail = node;
  }
  dequeue() {
    const { value } = this.head;
    this.head = this.head.next;
    return value;
  }
  isEmpty() {
    return this.head === null;
  }
}

function solution(board) {
  const size = board.length;
  const dp = board.map((row) => row.map(() => [Infinity, Infinity]));
  const queue = new Queue();
  queue.enqueue([0, 0, 0, 0]);
  queue.enqueue([0, 0, 1, 0]);
  while (!queue.isEmpty()) {
    const [y, x, axis, price] = queue.dequeue();
    if (y === size - 1 && x === size - 1) return price;
    for (const [ny, nx, nAxis] of [[y - 1, x, 0], [y + 1, x, 0], [y, x - 1, 1], [y, x + 1, 1]]) {
      if (!board[ny] || board[ny][nx] !== 0) continue;
      const nPrice = price + (axis === nAxis ? 100 : 600);
      if (nPrice < dp[ny][nx][nAxis]) {
        dp[ny][nx][nAxis] = nPrice;
        queue.enqueue([ny, nx, nAxis, nPrice]);
      }
    }
  }
  return Math.min(...dp[size - 1][size - 1]);
}
