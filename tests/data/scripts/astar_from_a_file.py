import heapq
import sys

with open(sys.argv[1]) as file:
    maze = [[int(symbol == "#") for symbol in row] for row in file.read().splitlines()]


def astar(maze, start, goal):
    heap, cost, parent = [(0, start)], {start: 0}, {start: None}
    while heap:
        _, (r, c) = heapq.heappop(heap)  # at c, r
        if (r, c) == goal:
            path, cell = [], goal
            while cell is not None:
                path.append(cell)
                cell = parent[cell]
            return path[::-1]
        for a, b in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
            is_inside = 0 <= a < len(maze) and 0 <= b < len(maze[0])
            new = cost[r, c] + 1
            if is_inside and maze[a][b] == 0 and ((a, b) not in cost or new < cost[a, b]):
                cost[a, b], parent[a, b] = new, (r, c)
                heapq.heappush(heap, (new + abs(a - goal[0]) + abs(b - goal[1]), (a, b)))
    return None


print(astar(maze, (1, 0), (len(maze) - 2, len(maze[0]) - 1)))
