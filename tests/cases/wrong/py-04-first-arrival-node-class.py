from collections import deque

class Node:
    def __init__(self, row, col, direction, price):
        self.row = row
        self.col = col
        self.direction = direction
        self.price = price

def solution(board):
    N = len(board)
    table = [[[float('inf')] * N for _ in range(N)] for _ in range(4)]
    nodes = deque([Node(0, 0, 0, 0), Node(0, 0, 1, 0)])
    while nodes:
        cur = nodes.popleft()
        if cur.row == N - 1 and cur.col == N - 1:
            return cur.price
        for k, (a, b) in enumerate([(0, 1), (1, 0), (0, -1), (-1, 0)]):
            row, col = cur.row + a, cur.col + b
            if row in range(N) and col in range(N) and board[row][col] != 1:
                price = cur.price + (100 if k == cur.direction else 600)
                if price < table[k][row][col]:
                    table[k][row][col] = price
                    nodes.append(Node(row, col, k, price))
    return min(t[-1][-1] for t in table)
