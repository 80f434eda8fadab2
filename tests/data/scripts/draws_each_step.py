import matplotlib.pyplot as plt

den = [[0, 0, 1, 0], [1, 0, 0, 0], [0, 0, 1, 0], [0, 1, 0, 0]]


def frame(trail):
    plt.axes().pcolormesh(den)
    plt.plot([c + 0.5 for r, c in trail], [r + 0.5 for r, c in trail], "ro-")
    plt.gcf().canvas.draw()
    plt.pause(0.5)
    plt.clf()


def dive(r, c, met, trail):
    met.add((r, c))
    trail.append((r, c))
    if (r, c) == (3, 3):
        return True
    for a, b in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
        if (
            0 <= a < 4
            and 0 <= b < 4
            and den[a][b] == 0
            and (a, b) not in met
            and dive(a, b, met, trail)
        ):
            return True
    trail.pop()
    return False


for _ in range(4):
    frame([])
trail = []
dive(0, 0, set(), trail)
print(trail)
for _ in range(6):
    for n in range(len(trail)):
        frame(trail[: n + 1])
