from collections import deque
import heapq

maze = [
    [0, 0, 0, 1, 0],
    [1, 1, 0, 1, 0],
    [0, 0, 0, 0, 0],
    [0, 1, 0, 1, 0],
    [0, 0, 0, 1, 0],
]

seen = set()
count = 0
for i in range(5):
    for j in range(5):
        if maze[i][j] == 1 and (i, j) not in seen:
            count += 1
            q = deque([(i, j)])
            seen.add((i, j))
            while q:
                r, c = q.popleft()
                for a, b in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                    if 0 <= a < 5 and 0 <= b < 5 and maze[a][b] == 1 and (a, b) not in seen:
                        seen.add((a, b))
                        q.append((a, b))
print(count)
