def solve(maze):
    best = [None]
    dist = {}

    def go(c, p):
        yield c
        dist[c] = len(p)
        if c in maze.goals:
            if not best[0] or len(p) < len(best[0]):
                best[0] = p
            return
        for n in maze.neighbors(c):
            if len(p) + 1 < dist.get(n, 99):
                yield from go(n, p + [n])

    yield from go(maze.start, [maze.start])
    return best[0]
