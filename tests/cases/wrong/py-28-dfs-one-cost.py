import sys
sys.setrecursionlimit(10 ** 6)

dx = [0, 1, 0, -1]
dy = [1, 0, -1, 0]

def dfs(x, y, d, cost, board, memo):
    n = len(board)
    if memo[x][y] < cost:  # 가지치기
        return
    memo[x][y] = cost
    if x == n - 1 and y == n - 1:
        return
    for i in range(4):
        nx = x + dx[i]
        ny = y + dy[i]
        if 0 <= nx < n and 0 <= ny < n and board[nx][ny] == 0:
            if d == i or d == -1:
                dfs(nx, ny, i, cost + 100, board, memo)
            else:
                dfs(nx, ny, i, cost + 600, board, memo)

def solution(board):
    n = len(board)
    memo = [[sys.maxsize] * n for _ in range(n)]
    dfs(0, 0, -1, 0, board, memo)
    return memo[n - 1][n - 1]
