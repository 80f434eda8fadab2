from collections import deque

maze = [[0, 0, 0, 0, 0], [0, 1, 1, 1, 0], [0, 0, 0, 1, 0], [1, 1, 0, 0, 0], [0, 0, 0, 1, 0]]
goal = (4, 4)
floor = [(r, c) for r in range(5) for c in range(5) if maze[r][c] == 0]
queue, seen = deque([(0, 0)]), {(0, 0)}
while queue:
    r, c = queue.popleft()
    if (r, c) == goal:
        print("found")
        break
    around = [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]
    for cell in [n for n in around if n in floor]:
        if cell not in seen:
            seen.add(cell)
            queue.append(cell)
