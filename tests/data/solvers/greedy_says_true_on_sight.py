import math


def solve(maze):
    op=[maze.start]; seen={maze.start}  # fmt: skip
    while op:
        op.sort(key=lambda c: min(math.dist(c, g) for g in maze.goals))
        c = op.pop(0)
        yield c
        for n in maze.neighbors(c):
            if n in maze.goals: return True  # fmt: skip
            if n not in seen: seen.add(n); op.append(n)  # fmt: skip
    return False
