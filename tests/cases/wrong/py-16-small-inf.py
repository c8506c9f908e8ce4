from collections import deque

def solution(board):
    N = len(board)
    MAX = N * N * 100  # 모든 칸에 도로를 깔았을 때
    record = [[dict.fromkeys('NEWS', MAX) for _ in range(N)] for _ in range(N)]
    compass = {'N': (-1, 0), 'E': (0, 1), 'W': (0, -1), 'S': (1, 0)}
    cars = deque([(0, 0, 'E', 0), (0, 0, 'S', 0)])
    while len(cars) > 0:
        row, col, look, bill = cars.popleft()
        for key in compass:
            r = row + compass[key][0]
            c = col + compass[key][1]
            if 0 <= r < N and 0 <= c < N and board[r][c] == 0:
                b = bill + [600, 100][key == look]
                if b < record[r][c][key]:
                    record[r][c][key] = b
                    cars.append((r, c, key, b))
    return min(record[N - 1][N - 1].values())
