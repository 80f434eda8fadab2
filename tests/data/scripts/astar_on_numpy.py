import heapq
import numpy as np

grid = np.array(
    [
        [1, 1, 1, 1, 1, 1, 1],
        [0, 0, 0, 0, 0, 0, 1],
        [1, 0, 1, 1, 1, 0, 1],
        [1, 0, 0, 0, 1, 0, 1],
        [1, 0, 1, 0, 1, 0, 1],
        [1, 0, 1, 0, 0, 0, 0],
        [1, 1, 1, 1, 1, 1, 1],
    ]
)


def astar(array, start, goal):
    g, came, oheap = {start: 0}, {}, [(0, start)]
    while oheap:
        current = heapq.heappop(oheap)[1]  # at current[::-1]
        if current == goal:
            data = []
            while current in came:
                data.append(current)
                current = came[current]
            return data
        for i, j in [(0, 1), (0, -1), (1, 0), (-1, 0)]:
            n = current[0] + i, current[1] + j
            if 0 <= n[0] < array.shape[0] and 0 <= n[1] < array.shape[1] and array[n[0]][n[1]] == 0:
                if g[current] + 1 < g.get(n, 1e9):
                    g[n], came[n] = g[current] + 1, current
                    heapq.heappush(
                        oheap, (g[n] + np.sqrt((n[0] - goal[0]) ** 2 + (n[1] - goal[1]) ** 2), n)
                    )


astar(grid, (1, 0), (5, 6))
