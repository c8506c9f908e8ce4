from collections import deque
def solution(board):
    n=len(board)
    dist=[[[float('inf')]*4]*n for _ in range(n)]
    q=deque([(0,0,0,0),(0,0,1,0)])
    D=[(0,1),(1,0),(0,-1),(-1,0)]
    while q:
        r,c,d,w=q.popleft()
        for k in range(4):
            a,b=r+D[k][0],c+D[k][1]
            if 0<=a<n and 0<=b<n and board[a][b]==0:
                t=w+100+(500 if k!=d else 0)
                if t<dist[a][b][k]:
                    dist[a][b][k]=t
                    q.append((a,b,k,t))
    return min(dist[n-1][n-1])
