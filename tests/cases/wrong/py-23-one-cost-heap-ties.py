import heapq
import math

def get_cost(prev, now):
    if prev is None or prev == now:
        return 100
    return 600

def solution(board):
    N = len(board)
    costs = [[math.inf for _ in range(N)] for _ in range(N)]
    costs[0][0] = 0
    heap = [(0, 0, 0, None)]
    while heap:
        cost, r, c, prev = heapq.heappop(heap)
        for dr, dc, d in [(0, 1, 'R'), (1, 0, 'D'), (0, -1, 'L'), (-1, 0, 'U')]:
            nr, nc = r + dr, c + dc
            if nr < 0 or nr >= N or nc < 0 or nc >= N:
                continue
            total = cost + get_cost(prev, d)
            # 비용이 같아도 방향이 다를 수 있으므로 등호 포함
            if (board[nr][nc] == 0 and
                    total <= costs[nr][nc]):
                costs[nr][nc] = total
                heapq.heappush(heap,
                               (total, nr, nc, d))
    return costs[N - 1][N - 1]
