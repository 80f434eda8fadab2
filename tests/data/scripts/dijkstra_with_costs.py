import heapq

land = [[1, 1, 9, 1, 1], [1, 0, 9, 0, 1], [1, 0, 5, 0, 1], [1, 1, 1, 1, 1], [5, 5, 0, 1, 1]]


def cheapest(start, goal):
    heap, done = [(0, start, [start])], set()
    while heap:
        cost, (r, c), path = heapq.heappop(heap)
        if (r, c) == goal:
            return cost, path
        if (r, c) in done:
            continue
        done.add((r, c))
        for a, b in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if 0 <= a < 5 and 0 <= b < 5 and land[a][b] and (a, b) not in done:
                heapq.heappush(heap, (cost + land[a][b], (a, b), path + [(a, b)]))
    return None, None


cost, path = cheapest((0, 0), (0, 4))
print("Cost:", cost)
print("Path:", path)
