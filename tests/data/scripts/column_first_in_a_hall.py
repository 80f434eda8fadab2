from collections import deque

# Near the start this maze is the same with its rows and columns exchanged. Far away it is not.
SIZE = 50
maze = [["#" if x % 3 == 1 and y % 3 == 1 else " " for x in range(SIZE)] for y in range(SIZE)]
for x in range(SIZE - 1):
    maze[45][x] = "#"


def bfs(start, goal):
    queue, moves = deque([start]), {start: 0}
    while queue:
        x, y = queue.popleft()
        if (x, y) == goal:
            return moves[goal]
        for a, b in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
            if 0 <= a < SIZE and 0 <= b < SIZE and maze[b][a] != "#" and (a, b) not in moves:
                moves[a, b] = moves[x, y] + 1
                queue.append((a, b))


print(bfs((0, 0), (0, 48)))
