"""Task: the fewest moves, going up, down, left or right."""

from collections import deque

yard = [[0, 0, 1, 0, 0], [1, 0, 1, 0, 1], [0, 0, 0, 0, 0], [0, 1, 1, 1, 0], [0, 0, 0, 1, 0]]


def route(yard, a, b):
    line, met = deque([[a]]), {a}
    while line:
        trail = line.popleft()
        r, c = trail[-1]
        if (r, c) == b:
            return trail
        for n in (r + 1, c), (r, c + 1):
            if n[0] < 5 and n[1] < 5 and yard[n[0]][n[1]] == 0 and n not in met:
                met.add(n)
                line.append(trail + [n])


print(route(yard, (0, 0), (4, 4)))
