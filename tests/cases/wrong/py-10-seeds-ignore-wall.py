from collections import deque

def solution(board):
    n = len(board)
    costs = {}
    q = deque()
    # (현재 칸, 이전 칸, 비용)
    if board[0][1] == 0:
        q.append(((0, 1), (0, 0), 100))
    q.append(((1, 0), (0, 0), 100))
    while q:
        now, prev, cost = q.popleft()
        if (now, prev) in costs and costs[now, prev] <= cost:
            continue
        costs[now, prev] = cost
        x, y = now
        for nx, ny in [(x, y + 1), (x + 1, y), (x, y - 1), (x - 1, y)]:
            if 0 <= nx < n and 0 <= ny < n and board[nx][ny] == 0:
                corner = prev[0] != nx and prev[1] != ny
                q.append(((nx, ny), now, cost + 600 if corner else cost + 100))
    return min(v for (cell, _), v in costs.items() if cell == (n - 1, n - 1))
