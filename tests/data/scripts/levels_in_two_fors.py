maze = [[0, 0, 0, 0, 0], [0, 1, 1, 1, 0], [0, 0, 0, 1, 0], [1, 1, 0, 0, 0], [0, 0, 0, 1, 0]]


def distance(start, goal):
    level, seen = [start], {start}
    for depth in range(1, 100):
        following = []
        for r, c in level:
            for n in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                if n == goal:
                    return depth
                if 0 <= n[0] < 5 and 0 <= n[1] < 5 and not maze[n[0]][n[1]] and n not in seen:
                    seen.add(n)
                    following.append(n)
        level = following
    return -1


print("Shortest distance is", distance((0, 0), (4, 4)))
