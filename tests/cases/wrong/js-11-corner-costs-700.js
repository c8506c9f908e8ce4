const ROAD_COST = 100;
const CORNER_COST = 600;

class Car {
  constructor(x, y, isVertical, cost) {
    Object.assign(this, { x, y, isVertical, cost });
  }
  move(dx, dy) {
    const isVertical = dx === 0;
    let cost = this.cost + ROAD_COST;
    if (isVertical !== this.isVertical) cost += CORNER_COST;
    return new Car(this.x + dx, this.y + dy, isVertical, cost);
  }
  get key() {
    return `${this.x}/${this.y}/${this.isVertical}`;
  }
}

function solution(board) {
  const end = board.length - 1;
  const cheapest = new Map();
  const cars = [new Car(0, 0, true, 0), new Car(0, 0, false, 0)];
  for (let i = 0; i < cars.length; i++) {
    const car = cars[i];
    for (const next of [car.move(1, 0), car.move(0, 1), car.move(-1, 0), car.move(0, -1)]) {
      if (board[next.y]?.[next.x] !== 0) continue;
      if ((cheapest.get(next.key) ?? Infinity) <= next.cost) continue;
      cheapest.set(next.key, next.cost);
      cars.push(next);
    }
  }
  return Math.min(...cars.filter(({ x, y }) => x === end && y === end).map(({ cost }) => cost));
}
