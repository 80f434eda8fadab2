import math


def a_star(world, start, goal):
    def h(p):
        return math.sqrt((p[0] - goal[0]) ** 2 + (p[1] - goal[1]) ** 2)

    open_set, came_from, g = {start}, {}, {start: 0}
    f = {start: h(start)}
    while open_set:
        current = min(open_set, key=f.get)
        if current == goal:
            total = [current]
            while current in came_from:
                current = came_from[current]
                total.append(current)
            return list(reversed(total)), g[goal]
        open_set.remove(current)
        for dx, dy in (1, 0), (0, 1), (-1, 0), (0, -1):
            n = current[0] + dx, current[1] + dy
            if (
                not (0 <= n[0] < len(world[0]) and 0 <= n[1] < len(world))
                or world[n[1]][n[0]] == "W"
            ):
                continue
            if g[current] + 1 < g.get(n, math.inf):
                came_from[n], g[n] = current, g[current] + 1
                f[n] = g[n] + h(n)
                open_set.add(n)
    return None, math.inf


world = [list(row) for row in ["...W...", ".W.W.W.", ".W...W.", ".WWWWW.", "...W..."]]
path, cost = a_star(world, (0, 2), (6, 4))
assert cost == 16
print(path, cost)
