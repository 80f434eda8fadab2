import heapq

TEXT = """
#########
#S..#..G#
#.#.#.###
#.#.....#
#...###.#
#########
"""
grid = [list(line) for line in TEXT.strip().split("\n")]


def where(ch):
    for y, row in enumerate(grid):
        if ch in row:
            return row.index(ch), y


def neighbors(p):
    x, y = p
    return [
        (a, b) for a, b in [(x + 1, y), (x - 1, y), (x, y - 1), (x, y + 1)] if grid[b][a] != "#"
    ]


def search(start, goal):
    frontier, came_from, cost = [(0, start)], {start: None}, {start: 0}
    while frontier:
        _, current = heapq.heappop(frontier)
        if current == goal:
            break
        for nxt in neighbors(current):
            new = cost[current] + 1
            if nxt not in cost or new < cost[nxt]:
                cost[nxt], came_from[nxt] = new, current
                heapq.heappush(frontier, (new, nxt))
    return came_from, cost


def rebuild(came_from, goal):
    if goal not in came_from:
        return []
    path = []
    while goal is not None:
        path.append(goal)
        goal = came_from[goal]
    return path[::-1]


came_from, cost = search(where("S"), where("G"))
print(rebuild(came_from, where("G")))
