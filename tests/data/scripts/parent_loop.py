import heapq

LEVEL = [
    "S.......",
    "........",
    "...###..",
    ".....#..",
    ".....#..",
    ".....#.G",
]


def estimate(a, b):
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def sides(level, cell):
    r, c = cell
    near = [(r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)]
    return [
        (i, j)
        for i, j in near
        if 0 <= i < len(level) and 0 <= j < len(level[0]) and level[i][j] != "#"
    ]


def get_path(level, source, target):
    heap = [(estimate(source, target), source)]
    cost, parent = {source: 0}, {source: None}
    while heap:
        _, cell = heapq.heappop(heap)
        if cell == target:
            path = []
            while cell is not None:
                path.append(cell)
                cell = parent[cell]
            return path[::-1]
        for child in sides(level, cell):
            parent[child] = cell
            g = cost[cell] + 1
            if child in cost and cost[child] <= g:
                continue
            cost[child] = g
            heapq.heappush(heap, (g + estimate(child, target), child))
    return None


print(get_path(LEVEL, (0, 0), (5, 7)))
