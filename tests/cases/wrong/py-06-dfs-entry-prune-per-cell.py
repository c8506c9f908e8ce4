import sys
sys.setrecursionlimit(10 ** 6)

answer = 0

def dfs(board, memo, i, j, prev, cost):
    global answer
    n = len(board)
    if i < 0 or j < 0 or i >= n or j >= n or board[i][j] == 1:
        return
    if cost > memo[i][j]:
        return
    memo[i][j] = cost
    if i == n - 1 and j == n - 1:
        answer = min(answer, cost)
        return
    dfs(board, memo, i, j + 1, 'h', cost + (600 if prev == 'v' else 100))
    dfs(board, memo, i + 1, j, 'v', cost + (600 if prev == 'h' else 100))
    dfs(board, memo, i, j - 1, 'h', cost + (600 if prev == 'v' else 100))
    dfs(board, memo, i - 1, j, 'v', cost + (600 if prev == 'h' else 100))

def solution(board):
    global answer
    answer = sys.maxsize
    memo = [[sys.maxsize for _ in row] for row in board]
    dfs(board, memo, 0, 0, '', 0)
    return answer
