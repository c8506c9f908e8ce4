import heapq

def in_range(x, y, n):
    return 0 <= x < n and 0 < y < n

def solution(board):
    n = len(board)
    INF = int(1e9)
    dxs, dys = [0, 1, 0, -1], [1, 0, -1, 0]
    dp = [[[INF] * 4 for _ in range(n)] for _ in range(n)]
    h = [(0, 0, 0, 0), (0, 0, 0, 1)]
    while h:
        cost, x, y, d = heapq.heappop(h)
        for i in range(4):
            nx, ny = x + dxs[i], y + dys[i]
            # 범위 밖이거나 벽이면 패스
            if not in_range(nx, ny, n) or board[nx][ny]:
                continue
            nc = cost + (100 if i == d else 600)
            if nc < dp[nx][ny][i]:
                dp[nx][ny][i] = nc
                heapq.heappush(h, (nc, nx, ny, i))
    return min(dp[-1][-1])
