from collections import deque

def calc(before, after, cost):
    if before == -1 or before == after:
        return cost + 100  # 직선 도로
    return cost + 500  # 코너

def solution(board):
    n = len(board)
    dirs = [(-1, 0), (1, 0), (0, -1), (0, 1)]
    visited = {}
    answer = float('inf')
    q = deque([(0, 0, -1, 0)])
    while q:
        x, y, d, cost = q.popleft()
        if x == y == n - 1:
            answer = min(answer, cost)
            continue
        for i in range(4):
            nx, ny = x + dirs[i][0], y + dirs[i][1]
            if 0 <= nx < n and 0 <= ny < n and board[nx][ny] == 0:
                nc = calc(d, i, cost)
                if (nx, ny, i) not in visited or visited[(nx, ny, i)] > nc:
                    visited[(nx, ny, i)] = nc
                    q.append((nx, ny, i, nc))
    return answer
