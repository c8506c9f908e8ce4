import copy
from collections import deque

def solution(board):
    size = len(board)
    moves = {'U': (-1, 0), 'D': (1, 0), 'L': (0, -1), 'R': (0, 1)}

    def bfs(start):
        graph = copy.deepcopy(board)
        graph[0][0] = 1  # 출발점으로 돌아오지 않게
        queue = deque([(0, 0, 0, start)])
        while queue:
            r, c, money, head = queue.popleft()
            for name, (dr, dc) in moves.items():
                nr, nc = r + dr, c + dc
                if nr < 0 or nc < 0 or nr >= size or nc >= size or graph[nr][nc] == 1:
                    continue
                pay = money + 100
                if name != head:
                    pay += 500
                if graph[nr][nc] == 0 or graph[nr][nc] > pay:
                    graph[nr][nc] = pay
                    queue.append((nr, nc, pay, name))
        return graph[-1][-1]

    return min(bfs('R'), bfs('D'))

print(solution([[0, 0, 0], [0, 0, 0], [0, 0, 0]]))  # 900
