import heapq


def astar(grid, start, goal):
    heap, done = [(0, [start])], set()
    while heap:
        _, path = heapq.heappop(heap)
        x, y = path[-1]
        if (x, y) == goal:
            return path
        if (x, y) in done:
            continue
        done.add((x, y))
        for a, b in (x, y - 1), (x, y + 1), (x - 1, y), (x + 1, y):
            if (
                0 <= b < len(grid)
                and 0 <= a < len(grid[0])
                and grid[b][a] == 0
                and (a, b) not in done
            ):
                heapq.heappush(
                    heap, (len(path) + abs(a - goal[0]) + abs(b - goal[1]), path + [(a, b)])
                )


def solve(maze):
    return astar(maze.grid(), maze.start, maze.goals[0])
