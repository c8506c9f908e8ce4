import heapq, sys

def solution(board):
    size = len(board)
    dr = [0, 1, 0, -1]  # 우 하 좌 상
    dc = [1, 0, -1, 0]
    dist = [[[sys.maxsize] * size for _ in range(size)] for _ in range(4)]
    hq = [(0, 0, 0, 0)]  # 비용, 행, 열, 방향
    while hq:
        cost, r, c, d = heapq.heappop(hq)
        if cost > dist[d][r][c]:
            continue
        for nd in range(4):
            nr, nc = r + dr[nd], c + dc[nd]
            if 0 <= nr < size and 0 <= nc < size and not board[nr][nc]:
                price = cost + (100 if nd == d else 600)
                if price < dist[nd][nr][nc]:
                    dist[nd][nr][nc] = price
                    heapq.heappush(hq, (price, nr, nc, nd))
    return min(dist[i][-1][-1] for i in range(4))
