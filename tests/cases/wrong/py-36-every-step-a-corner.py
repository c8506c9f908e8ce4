from collections import deque

def solution(board):
    n = len(board)
    INF = int(1e9)
    cost = [[[INF] * 4 for _ in range(n)] for _ in range(n)]
    dx = [-1, 1, 0, 0]
    dy = [0, 0, -1, 1]
    q = deque()
    q.append((0, 0, -1, 0))
    while q:
        x, y, d, c = q.popleft()
        for i in range(4):
            nx = x + dx[i]
            ny = y + dy[i]
            if nx < 0 or ny < 0 or nx >= n or ny >= n:
                continue
            if board[nx][ny] == 1:
                continue
            if d == -1 and d == i:
                nc = c + 100
            else:
                nc = c + 600
            if nc < cost[nx][ny][i]:
                cost[nx][ny][i] = nc
                q.append((nx, ny, i, nc))
    return min(cost[n-1][n-1])
