import heapq

maze = [[1, 1, 9, 1, 1], [1, 0, 9, 0, 1], [1, 0, 9, 0, 1], [1, 1, 1, 1, 1], [5, 5, 0, 1, 1]]
start, goal = (0, 0), (0, 4)


def dijkstra():
    pq = [(0, start, [start])]
    done = set()
    while pq:
        d, cell, path = heapq.heappop(pq)
        if cell in done:
            continue
        done.add(cell)
        if cell == goal:
            return path
        r, c = cell
        for a, b in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if 0 <= a < 5 and 0 <= b < 5 and maze[a][b]:
                heapq.heappush(pq, (d + 1, (a, b), path + [(a, b)]))


print(dijkstra())
