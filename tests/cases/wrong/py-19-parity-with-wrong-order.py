from queue import PriorityQueue

class Track:
    DIRS = [(-1, 0), (1, 0), (0, -1), (0, 1)]  # 상 하 좌 우

    def __init__(self, board):
        self.board = board
        self.n = len(board)

    def can_go(self, r, c):
        return 0 <= r < self.n and 0 <= c < self.n and self.board[r][c] == 0

    def is_corner(self, a, b):
        return a != -1 and a % 2 != b % 2

    def build(self):
        pq = PriorityQueue()
        pq.put((0, 0, 0, -1))
        fixed = set()
        while not pq.empty():
            cost, r, c, d = pq.get()
            if r == c == self.n - 1:
                return cost
            if (r, c, d) in fixed:
                continue
            fixed.add((r, c, d))
            for i, (dr, dc) in enumerate(self.DIRS):
                if self.can_go(r + dr, c + dc):
                    add = 600 if self.is_corner(d, i) else 100
                    pq.put((cost + add, r + dr, c + dc, i))

def solution(board):
    return Track(board).build()
