def solution(board):
    n = len(board)
    big = 1 << 30
    d = [big] * (n * n * 4)
    stack = [(0, 0, 4, 0)]  # 4는 방향 없음
    while stack:
        x, y, z, won = stack.pop(0)
        for k, (p, q) in enumerate(zip([1, 0, -1, 0], [0, 1, 0, -1])):
            tx, ty = x + p, y + q
            if min(tx, ty) < 0 or max(tx, ty) >= n:
                continue
            if board[tx][ty] == 1:
                break
            idx = (tx * n + ty) * 4 + k
            new_won = won + (100 if k == z else 600)
            if new_won < d[idx]:
                d[idx] = new_won
                stack.append((tx, ty, k, new_won))
    # 첫 이동은 코너가 아니므로 500을 뺀다
    return min(d[-4:]) - 500
