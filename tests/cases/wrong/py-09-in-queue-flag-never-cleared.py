from collections import deque
import math

def solution(board):
    L = len(board)
    dr = (1, 0, -1, 0)
    dc = (0, 1, 0, -1)
    dp = [[[math.inf] * 4 for _ in range(L)] for _ in range(L)]
    check = [[[False] * 4 for _ in range(L)] for _ in range(L)]
    dp[0][0] = [0, 0, 0, 0]
    que = deque([[0, 0, 0], [0, 0, 1]])
    while que:
        r, c, d = que.popleft()
        for nd in range(4):
            nr = r + dr[nd]
            nc = c + dc[nd]
            if -1 < nr < L and -1 < nc < L and board[nr][nc] == 0:
                value = dp[r][c][d] + (100 if d == nd else 600)
                if dp[nr][nc][nd] > value:
                    dp[nr][nc][nd] = value
                    if not check[nr][nc][nd]:
                        check[nr][nc][nd] = True
                        que.append([nr, nc, nd])
    return min(dp[L - 1][L - 1])
