from collections import deque

def bfs(board, start):
    n = len(board)
    dy = [0, 1, 0, -1]
    dx = [1, 0, -1, 0]
    table = [[[10 ** 9] * 4 for _ in range(n)] for _ in range(n)]
    table[0][0][start] = 0
    q = deque([(0, 0, start)])
    while q:
        y, x, d = q.popleft()
        for i in range(4):
            ny, nx = y + dy[i], x + dx[i]
            if 0 <= ny < n and 0 <= nx < n \
                    and board[ny][nx] == 0:
                money = table[y][x][d] + (100 if d == i else 600)
                if money < table[ny][nx][i]:
                    table[ny][nx][i] = money
                    q.append((ny, nx, i))
    return min(table[n - 1][n - 1])

def solution(board):
    # 오른쪽 출발, 아래 출발
    return max(bfs(board, 0), bfs(board, 1))
