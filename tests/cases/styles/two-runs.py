from collections import deque

DY = [0, 1, 0, -1]  # > row column
DX = [1, 0, -1, 0]  # > row column

def bfs(board, first):
    n = len(board)
    fee = [[[10**9] * n for _ in range(n)] for _ in range(4)]  # > compare answer
    fee[first][0][0] = 0  # > price
    q = deque([(0, 0, first)])  # @seed
    while q:
        x, y, d = q.popleft()
        for k in range(4):  # > row column
            nx = x + DX[k]  # @column
            ny = y + DY[k]  # @row
            if 0 <= nx < n and 0 <= ny < n:  # > store
                if board[ny][nx] == 0:  # > store
                    total = fee[d][y][x] + 100  # @price > corner store
                    if k != d:  # @choice > corner store
                        total += 500  # @corner > store
                    if fee[k][ny][nx] > total:  # @compare > store
                        fee[k][ny][nx] = total  # @store > compare price answer
                        q.append((nx, ny, k))  # > price choice
    return min(layer[n - 1][n - 1] for layer in fee)  # @answer

def solution(board):
    return min(bfs(board, 0), bfs(board, 1))
