from collections import deque

def solution(board):
    answer = 10 ** 9
    n = len(board)
    방문 = {}
    큐 = deque([(0, 0, 0, 0, 0, 0)])  # x, y, dx, dy, 직선 수, 코너 수
    while 큐:
        x, y, px, py, 직선, 코너 = 큐.popleft()
        비용 = 직선 * 100 + 코너 * 500
        if 방문.get((x, y, px, py), 10 ** 9) <= 비용:
            continue
        방문[(x, y, px, py)] = 비용
        if x == n - 1 and y == n - 1:
            answer = 비용
            continue
        for dx, dy in (1, 0), (0, 1), (-1, 0), (0, -1):
            if 0 <= x + dx < n and 0 <= y + dy < n and board[y + dy][x + dx] == 0:
                꺾임 = 1 if px * dy != 0 or py * dx != 0 else 0
                큐.append((x + dx, y + dy, dx, dy, 직선 + 1, 코너 + 꺾임))
    return answer
