maze = [
    "#######",
    "S     #",
    "# ### #",
    "#   # #",
    "# # # #",
    "# #   E",
    "#######",
]
start, goal = (0, 1), (6, 5)
todo, cost = {start}, {start: 0}
while todo:
    here = min(todo, key=lambda p: (cost[p] + abs(p[0] - goal[0]) + abs(p[1] - goal[1]), p))
    todo.remove(here)  # at here
    if here == goal:
        break
    x, y = here
    for a, b in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
        if (
            0 <= b < len(maze)
            and 0 <= a < len(maze[b])
            and maze[b][a] != "#"
            and (a, b) not in cost
        ):
            cost[a, b] = cost[here] + 1
            todo.add((a, b))
