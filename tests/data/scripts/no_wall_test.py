maze = [[1, 0, 0], [0, 1, 0], [1, 1, 1]]


def go(x, y):
    if x == y == 2:
        return True
    if x < 3 and y < 3:
        return go(x + 1, y) or go(x, y + 1)


go(0, 0)
