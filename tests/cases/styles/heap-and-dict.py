from heapq import heappop, heappush

def solution(board):
    n = len(board)
    settled = {}
    heap = [(0, 0, 0, (0, 1)), (0, 0, 0, (1, 0))]  # > price
    while heap:
        cost, r, c, d = heappop(heap)
        if (r, c, d) in settled:  # @seen
            continue
        settled[r, c, d] = cost  # > seen
        if r == n - 1 and c == n - 1:  # > answer
            return cost  # @answer
        for k in (0, 1), (1, 0), (0, -1), (-1, 0):  # > step
            nr, nc = r + k[0], c + k[1]  # @step
            if 0 <= nr < n and 0 <= nc < n and board[nr][nc] == 0:  # > price
                heappush(heap, (cost + (100 if k == d else 600), nr, nc, k))  # @price > seen
    return -1
