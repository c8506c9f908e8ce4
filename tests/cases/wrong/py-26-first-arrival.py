from collections import deque
INF = 987654321

def solution(board):
    n = len(board)
    dx, dy = [1, -1, 0, 0], [0, 0, 1, -1]
    # dp[x][y][방향]
    dp = [[[INF] * 4 for _ in range(n)] for _ in range(n)]
    q = deque([(0, 0, -1, 0)])
    while q:
        x, y, d, cost = q.popleft()
        if (x, y) == (n - 1, n - 1):  # 도착
            return cost
        for i in range(4):
            nx, ny = x + dx[i], y + dy[i]
            if 0 <= nx < n and 0 <= ny < n and board[nx][ny] == 0:
                nc = cost + 100
                if d != -1 and d != i:
                    nc += 500
                if nc < dp[nx][ny][i]:
                    dp[nx][ny][i] = nc
                    q.append((nx, ny, i, nc))
    return min(dp[n - 1][n - 1])

if __name__ == "__main__":
    print(solution([[0, 0, 0], [0, 0, 0], [0, 0, 0]]))  # 900
