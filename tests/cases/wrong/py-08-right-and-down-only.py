def solution(board):
    n = len(board)
    answer = 987654321
    cache = {}
    directions = [(0, 1), (1, 0)]  # 도착점 쪽으로만 가면 된다

    def go(x, y, last, acc):
        nonlocal answer
        if x == n - 1 and y == n - 1:
            answer = min(answer, acc)
            return
        for move in directions:
            a, b = x + move[0], y + move[1]
            if not (0 <= a < n and 0 <= b < n) or board[a][b]:
                continue
            nxt = acc + 100 if last in (None, move) else acc + 600
            if nxt < cache.get((a, b, move), 987654321):
                cache[(a, b, move)] = nxt
                go(a, b, move, nxt)

    go(0, 0, None, 0)
    return answer
