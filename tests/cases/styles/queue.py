from collections import deque

def solution(board):
    n = len(board)
    moves = [(-1, 0), (1, 0), (0, -1), (0, 1)]  # > step
    dist = [[[10**9] * 4 for _ in range(n)] for _ in range(n)]  # > compare answer
    queue = deque([(0, 0, -1, 0)])  # > price
    while queue:
        r, c, d, cost = queue.popleft()
        for k in range(4):  # > step
            nr, nc = r + moves[k][0], c + moves[k][1]  # @step
            if nr < 0 or nc < 0 or nr >= n or nc >= n:  # @bounds > out
                continue  # @out
            if board[nr][nc] == 1:  # @wall > store
                continue
            new = cost + (100 if d == -1 or d == k else 600)  # @price > store
            if new < dist[nr][nc][k]:  # @compare > store
                dist[nr][nc][k] = new  # @store > compare answer
                queue.append((nr, nc, k, new))  # > price
    return min(dist[n - 1][n - 1])  # @answer
