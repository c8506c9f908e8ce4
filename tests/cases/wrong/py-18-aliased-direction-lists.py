from collections import deque, namedtuple

Car = namedtuple('Car', 'y x d cost')

def solution(board):
    n = len(board)
    inf = float('inf')
    layers = [[[inf] * n for _ in range(n)]] * 4
    todo = deque([Car(0, 0, None, 0)])
    while todo:
        car = todo.popleft()
        for d, (dy, dx) in enumerate(((1, 0), (0, 1), (-1, 0), (0, -1))):
            y, x = car.y + dy, car.x + dx
            if not (0 <= y < n > x >= 0) or board[y][x]:
                continue
            cost = car.cost + 100
            if car.d is not None and car.d != d:
                cost += 500
            if cost < layers[d][y][x]:
                layers[d][y][x] = cost
                todo.append(Car(y, x, d, cost))
    return min(layer[-1][-1] for layer in layers)
