from collections import deque

def in_range(y, x, n):
    return 0 <= y < n and 0 <= x < n

def get_cost(before, after):
    if before is None or before == after:
        return 100
    return 600

def solution(board):
    n = len(board)
    results = []
    seen = set()
    dq = deque()
    dq.append((0, 0, None, 0))
    while dq:
        y, x, way, total = dq.popleft()
        if (y, x) == (n - 1, n - 1):
            results.append(total)
            continue
        for step in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            ny, nx = y + step[0], x + step[1]
            if not in_range(ny, nx, n) or board[ny][nx]:
                continue
            if (ny, nx, step) in seen:
                continue
            seen.add((ny, nx, step))
            dq.append((ny, nx, step, total + get_cost(way, step)))
    return min(results)
