world = [
    [0, 0, 0, 0, 0, 0, 0],
    [0, 1, 1, 1, 1, 1, 0],
    [0, 0, 0, 1, 0, 0, 0],
    [1, 1, 0, 1, 0, 1, 1],
    [0, 0, 0, 0, 0, 0, 0],
    [0, 1, 1, 1, 1, 0, 1],
    [0, 0, 0, 1, 0, 0, 0],
]
rows, cols = len(world), len(world[0])  # task
start, goal = (0, 0), (rows - 1, cols - 1)  # task


def estimate(cell):
    return abs(cell[0] - goal[0]) + abs(cell[1] - goal[1])


def a_star():
    open_list = [start]
    cost = {start: 0}
    came_from = {}
    taken = 0
    while open_list:
        current = min(open_list, key=lambda cell: cost[cell] + estimate(cell))
        open_list.remove(current)
        taken = taken + 1
        if current == goal:
            return came_from, taken
        for dr, dc in (1, 0), (0, 1), (-1, 0), (0, -1):
            r, c = current[0] + dr, current[1] + dc
            if not (0 <= r < rows and 0 <= c < cols) or world[r][c] == 1:
                continue
            if (r, c) not in cost or cost[current] + 1 < cost[(r, c)]:
                cost[(r, c)] = cost[current] + 1
                came_from[(r, c)] = current
                if (r, c) not in open_list:
                    open_list.append((r, c))
    return None, taken


def count_moves(came_from):
    cell, moves = goal, 0
    while cell != start:
        cell = came_from[cell]
        moves = moves + 1
    return moves


came_from, taken = a_star()
print("Cells explored:", taken)
if came_from is None:
    print("No path")
else:
    print("Path length:", count_moves(came_from))
