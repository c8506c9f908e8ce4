from heapq import heappush, heappop

def solution(board):
    n = len(board)
    # 테두리를 벽으로 감싼다
    maps = [[1] * (n + 2)] + [[1] + line + [1] for line in board] + [[1] * (n + 2)]
    done = [[False] * (n + 2) for _ in range(n + 2)]
    pq = []
    heappush(pq, (0, 1, 1, True))
    heappush(pq, (0, 1, 1, False))
    while pq:
        w, r, c, vertical = heappop(pq)
        if r == n and c == n:
            return w * 100
        if done[r][c] and (r, c) != (1, 1):
            continue
        done[r][c] = True
        for nr, nc in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
            if maps[nr][nc] == 1 or (nr, nc) == (1, 1):
                continue
            now_vertical = nc == c
            heappush(pq, (w + (1 if now_vertical == vertical else 6), nr, nc, now_vertical))
