import heapq
from collections import defaultdict

RIGHT, DOWN, LEFT, UP = range(4)
DELTA = [(1, 0), (0, 1), (-1, 0), (0, -1)]

def solution(board):
    end = len(board) - 1
    best = defaultdict(lambda: 10 ** 9)
    heap = [(0, 0, 0, RIGHT)]
    while heap:
        fee, x, y, face = heapq.heappop(heap)
        if x == y == end:
            return fee
        if best[x, y, face] <= fee:
            continue
        best[x, y, face] = fee
        for turn in (RIGHT, DOWN, LEFT, UP):
            xx = x + DELTA[turn][0]
            yy = y + DELTA[turn][1]
            if 0 <= xx <= end and 0 <= yy <= end and not board[yy][xx]:
                heapq.heappush(heap, (fee + 100 + 500 * (turn != face), xx, yy, turn))
