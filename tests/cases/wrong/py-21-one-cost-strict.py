from collections import deque

def solution(board):
    n = len(board)
    dx = [-1, 1, 0, 0]
    dy = [0, 0, -1, 1]
    visited = [[int(1e9)] * n for _ in range(n)]
    q = deque()
    q.append((0, 0, -1, 0))  # x, y, 방향, 비용
    while q:
        x, y, d, cost = q.popleft()
        for i in range(4):
            nx = x + dx[i]
            ny = y + dy[i]
            if 0 <= nx < n and 0 <= ny < n and board[nx][ny] == 0:
                if d == -1 or d == i:  # 직선
                    new_cost = cost + 100
                else:  # 코너
                    new_cost = cost + 600
                if new_cost < visited[nx][ny]:
                    visited[nx][ny] = new_cost
                    q.append((nx, ny, i, new_cost))
    return visited[n-1][n-1]

print(solution([[0,0,0],[0,0,0],[0,0,0]]))
