import sys
from collections import deque

def solution(board):
    def bfs(start):
        direc = {0: [-1, 0], 1: [0, 1], 2: [1, 0], 3: [0, -1]}  # 북동남서
        length = len(board)
        dp = [[sys.maxsize] * length for _ in range(length)]
        dp[0][0] = 0
        q = deque([start])
        while q:
            x, y, cost, d = q.popleft()
            for i in range(4):
                nx, ny = x + direc[i][0], y + direc[i][1]
                if 0 <= nx < length and 0 <= ny < length and not board[nx][ny]:
                    ncost = cost + 100 if i == d else cost + 600
                    if dp[nx][ny] > ncost:
                        dp[nx][ny] = ncost
                        q.append([nx, ny, ncost, i])
        return dp[-1][-1]

    return min(bfs((0, 0, 0, 1)), bfs((0, 0, 0, 2)))
