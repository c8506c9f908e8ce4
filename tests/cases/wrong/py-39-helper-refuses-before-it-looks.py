import heapq
def solution(땅):
    끝 = len(땅) - 1
    def 갈수있나(y, x):
        if y < 0 or x < 0 or y > 끝 or x >= 끝 + 1:
            return False
        if y == 0 and x > 1:
            return False
        return 땅[y][x] == 0
    힙, 값 = [(0, 0, 0, '')], {}
    while 힙:
        돈, y, x, 쪽 = heapq.heappop(힙)
        if y == x == 끝:
            return 돈
        for 새, (a, b) in dict(N=(-1,0), E=(0,1), S=(1,0), W=(0,-1)).items():
            if not 갈수있나(y+a, x+b):
                continue
            새돈 = 돈 + (100 if 쪽 in ('', 새) else 600)
            if 새돈 < 값.get((y+a, x+b, 새), 10**9):
                값[y+a, x+b, 새] = 새돈
                heapq.heappush(힙, (새돈, y+a, x+b, 새))
    return -1
