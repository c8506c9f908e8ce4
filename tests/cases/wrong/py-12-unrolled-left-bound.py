from collections import deque

def solution(board):
    n = len(board)
    INF = 10 ** 8
    garo = [[INF] * n for _ in range(n)]  # 가로로 들어온 비용
    sero = [[INF] * n for _ in range(n)]  # 세로로 들어온 비용
    garo[0][0] = sero[0][0] = 0
    q = deque([(0, 0)])
    while q:
        r, c = q.popleft()
        g = min(garo[r][c] + 100, sero[r][c] + 600)
        s = min(sero[r][c] + 100, garo[r][c] + 600)
        if c < n - 1 and board[r][c + 1] == 0 and g < garo[r][c + 1]:
            garo[r][c + 1] = g
            q.append((r, c + 1))
        if c > 1 and board[r][c - 1] == 0 and g < garo[r][c - 1]:
            garo[r][c - 1] = g
            q.append((r, c - 1))
        if r < n - 1 and board[r + 1][c] == 0 and s < sero[r + 1][c]:
            sero[r + 1][c] = s
            q.append((r + 1, c))
        if r > 0 and board[r - 1][c] == 0 and s < sero[r - 1][c]:
            sero[r - 1][c] = s
            q.append((r - 1, c))
    return min(garo[-1][-1], sero[-1][-1])
