from itertools import product

def solution(board):
    n = len(board)
    dp = [[[10 ** 7, 10 ** 7] for _ in range(n)] for _ in range(n)]
    dp[0][0] = [0, 0]
    changed = True
    while changed:  # 갱신이 없을 때까지 반복
        changed = False
        for i, j in product(range(n), repeat=2):
            if board[i][j]:
                continue
            for di, dj, axis in ((0, 1, 0), (0, -1, 0), (1, 0, 1), (-1, 0, 1)):
                pi, pj = i - di, j - dj
                if 0 <= pi < n and 0 <= pj < n:
                    tmp = min(dp[pi][pj][axis] + 100, dp[pi][pj][1 - axis] + 600)
                    if tmp < dp[i][j][axis]:
                        dp[i][j][axis] = tmp
                        changed = True
    answer = dp[n - 1][n - 1][0]
    return answer
