SIZE = 16
layout = [
    [1 if r in (0, SIZE - 1) or c in (0, SIZE - 1) else 0 for c in range(SIZE)] for r in range(SIZE)
]
layout[5][5] = layout[9][3] = 1


def first_step(layout, origin, target):
    done = {}
    ring = [origin]
    depth = 0
    while ring:
        upcoming = []
        for place in ring:
            done[place] = depth
            if place == target:
                return depth
            row, col = place
            for near in (row, col - 1), (row, col + 1), (row + 1, col), (row - 1, col):
                if not (0 <= near[0] < len(layout) and 0 <= near[1] < len(layout[0])):
                    continue
                if layout[near[0]][near[1]] == 1 or near in done:
                    continue
                if near not in upcoming:
                    upcoming.append(near)
        ring = upcoming
        depth += 1
    return None


print(first_step(layout, (1, 1), (14, 14)))
