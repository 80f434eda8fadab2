def solve(maze):
    seen = set()

    def go(c):
        yield c
        if c in seen:
            return None
        seen.add(c)
        if c in maze.goals:
            return [c]
        for n in maze.neighbors(c):
            p = yield from go(n)
            if p:
                return [c] + p

    return (yield from go(maze.start))
