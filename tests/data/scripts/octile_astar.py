import heapq
import math

grid = [
    [0, 0, 0, 1, 0, 0],
    [1, 0, 0, 1, 0, 0],
    [0, 0, 0, 0, 0, 1],
    [0, 1, 1, 0, 0, 0],
    [0, 0, 0, 0, 1, 0],
]
goal = (4, 5)


def is_free(r, c):
    return 0 <= r < 5 and 0 <= c < 6 and grid[r][c] == 0


def astar():
    heap, done = [(0, 0, (0, 0), [(0, 0)])], set()
    while heap:
        _, cost, (r, c), path = heapq.heappop(heap)
        if (r, c) == goal:
            return path, cost
        if (r, c) in done:
            continue
        done.add((r, c))
        for a in r - 1, r, r + 1:
            for b in c - 1, c, c + 1:
                if (a, b) not in done and is_free(a, b) and is_free(a, c) and is_free(r, b):
                    total = cost + math.dist((r, c), (a, b))
                    entry = total + math.dist((a, b), goal), total, (a, b), path + [(a, b)]
                    heapq.heappush(heap, entry)
    return [], 0


path, cost = astar()
print(f"Path: {path}\nLength: {cost:.2f}" if path else "No path")
