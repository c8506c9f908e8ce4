from collections import deque

dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]

def solution(board):
    n = len(board)
    dist = [[int(1e9)] * n for _ in range(n)]
    dist[0][0] = 0
    q = deque([(0, 0, -1, 0)])  # x, y, 방향, 비용
    while q:
        x, y, d, cost = q.popleft()
        for i in range(4):
            nx, ny = x + dx[i], y + dy[i]
            if 0 <= nx < n and 0 <= ny < n and board[nx][ny] == 0:
                nc = cost + (100 if d == -1 or d == i else 600)
                if nc <= dist[nx][ny]:
                    dist[nx][ny] = nc
                    q.append((nx, ny, i, nc))
    return dist[n-1][n-1]
