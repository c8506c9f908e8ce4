def solution(board):
    n = len(board)
    across = [[10**9] * n for _ in range(n)]  # > right left answer
    along = [[10**9] * n for _ in range(n)]  # > down up answer
    across[0][0] = along[0][0] = 0
    todo = [(0, 0)]
    for r, c in todo:
        h = min(across[r][c] + 100, along[r][c] + 600)  # @h
        v = min(along[r][c] + 100, across[r][c] + 600)  # @v
        if c < n - 1 and board[r][c + 1] == 0 and h < across[r][c + 1]:  # @right > east
            across[r][c + 1] = h  # @east > right left h v
            todo.append((r, c + 1))
        if c > 0 and board[r][c - 1] == 0 and h < across[r][c - 1]:  # @left > west
            across[r][c - 1] = h  # @west > right left h v
            todo.append((r, c - 1))
        if r < n - 1 and board[r + 1][c] == 0 and v < along[r + 1][c]:  # @down > south
            along[r + 1][c] = v  # @south > down up h v
            todo.append((r + 1, c))
        if r > 0 and board[r - 1][c] == 0 and v < along[r - 1][c]:  # @up > north
            along[r - 1][c] = v  # @north > down up h v
            todo.append((r - 1, c))
    return min(across[n - 1][n - 1], along[n - 1][n - 1])  # @answer
