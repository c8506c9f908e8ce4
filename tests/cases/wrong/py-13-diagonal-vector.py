from collections import deque

# 우 하 좌 상
dy = [0, 1, 0, -1]
dx = [1, 0, -1, 1]

def bfs(board, first):
    n = len(board)
    visited = [[[999999] * n for _ in range(n)] for _ in range(4)]
    visited[first][0][0] = 0
    q = deque([(0, 0, first)])
    while q:
        y, x, d = q.popleft()
        for i in range(4):
            ny = y + dy[i]
            nx = x + dx[i]
            if ny < 0 or ny >= n or nx < 0 or nx >= n:
                continue
            if board[ny][nx] == 1:
                continue
            c = visited[d][y][x] + 100
            if i != d:
                c += 500
            if c < visited[i][ny][nx]:
                visited[i][ny][nx] = c
                q.append((ny, nx, i))
    return min(visited[i][n - 1][n - 1] for i in range(4))

def solution(board):
    return min(bfs(board, 0), bfs(board, 1))
