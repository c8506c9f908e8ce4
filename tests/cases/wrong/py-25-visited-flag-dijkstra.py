from heapq import heappush, heappop

def solution(board):
    n = len(board)
    move = [(1, 0), (0, 1), (-1, 0), (0, -1)]
    visited = [[False] * n for _ in range(n)]
    pq = []
    heappush(pq, (0, 0, 0, -1))
    while pq:
        cost, y, x, d = heappop(pq)
        if y == n - 1 and x == n - 1:
            return cost
        if visited[y][x]:  # 이미 확정된 칸
            continue
        visited[y][x] = True
        for i, (dy, dx) in enumerate(move):
            ny, nx = y + dy, x + dx
            if 0 <= ny < n and 0 <= nx < n and board[ny][nx] != 1:
                if d in (-1, i):
                    heappush(pq, (cost + 100, ny, nx, i))
                else:
                    heappush(pq, (cost + 600, ny, nx, i))
