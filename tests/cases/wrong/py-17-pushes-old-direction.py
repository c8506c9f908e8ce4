import heapq as hq

def solution(board):
    length = len(board)
    vec = [(-1, 0), (0, 1), (1, 0), (0, -1)]
    distance = [[[1e9] * 4 for _ in range(length)] for _ in range(length)]
    h = [[0, 0, 0, 1], [0, 0, 0, 2]]
    while h:
        cur_cost, cur_x, cur_y, cur_dir = hq.heappop(h)
        for next_dir in range(4):
            if abs(next_dir - cur_dir) == 2:  # 후진 금지
                continue
            next_x = cur_x + vec[next_dir][0]
            next_y = cur_y + vec[next_dir][1]
            if 0 <= next_x < length and 0 <= next_y < length and not board[next_x][next_y]:
                next_cost = cur_cost + (1 if next_dir == cur_dir else 6)
                if distance[next_x][next_y][next_dir] > next_cost:
                    distance[next_x][next_y][next_dir] = next_cost
                    hq.heappush(h, [next_cost, next_x, next_y, cur_dir])
    return int(min(distance[-1][-1])) * 100
