from collections import deque
import math

def solution(board):
    n = len(board)
    dx = [-1, 0, 1, 0]
    dy = [0, 1, 0, -1]
    cost = [[[math.inf] * 4] * n for _ in range(n)]
    q = deque()
    q.append((0, 0, 1, 0))
    q.append((0, 0, 2, 0))
    answer = 10 ** 9
    while q:
        x, y, d, c = q.popleft()
        if x == n - 1 and y == n - 1:
            answer = min(answer, c)
        for i in range(4):
            nx, ny = x + dx[i], y + dy[i]
            if 0 <= nx < n and 0 <= ny < n and board[nx][ny] == 0:
                nc = c + 100 if d == i else c + 600
                if cost[nx][ny][i] > nc:
                    cost[nx][ny][i] = nc
                    q.append((nx, ny, i, nc))
    return answer
