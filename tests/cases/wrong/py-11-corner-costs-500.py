import heapq

STRAIGHT = 100
CORNER = 500

def neighbors(board, y, x):
    for name, ny, nx in (('up', y - 1, x), ('down', y + 1, x), ('left', y, x - 1), ('right', y, x + 1)):
        if 0 <= ny < len(board) and 0 <= nx < len(board) and board[ny][nx] == 0:
            yield name, ny, nx

def solution(board):
    goal = len(board) - 1
    closed = set()
    hq = [(0, 0, 0, 'start')]
    while hq:
        spent, y, x, came = heapq.heappop(hq)
        if y == goal and x == goal:
            return spent
        key = f'{y},{x},{came}'
        if key in closed:
            continue
        closed.add(key)
        for name, ny, nx in neighbors(board, y, x):
            if came == 'start' or came == name:
                extra = STRAIGHT
            else:
                extra = CORNER
            heapq.heappush(hq, (spent + extra, ny, nx, name))

if __name__ == '__main__':
    print(solution([[0, 0, 1, 0], [0, 0, 0, 0], [0, 1, 0, 1], [1, 0, 0, 0]]))
