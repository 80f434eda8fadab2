from collections import deque


class Cell:
    def __init__(self, x, y, wall):
        self.x, self.y, self.wall = x, y, wall
        self.closed, self.parent = False, None


def make(rows):
    return [[Cell(x, y, v == 1) for x, v in enumerate(row)] for y, row in enumerate(rows)]


def travel(cells, start, end):
    for row in cells:
        for cell in row:
            cell.closed = False
    queue = deque([start])
    start.closed, start.parent = True, None
    while queue:
        cell = queue.popleft()
        if cell is end:
            path = []
            while cell:
                path.append((cell.x, cell.y))
                cell = cell.parent
            return path[::-1]
        for x, y in (
            (cell.x + 1, cell.y),
            (cell.x - 1, cell.y),
            (cell.x, cell.y + 1),
            (cell.x, cell.y - 1),
        ):
            if 0 <= y < len(cells) and 0 <= x < len(cells[0]):
                other = cells[y][x]
                if not other.wall and not other.closed:
                    other.closed, other.parent = True, cell
                    queue.append(other)
    return []


cells = make([[0, 0, 0, 0, 0], [0, 1, 1, 1, 0], [0, 0, 0, 1, 0], [1, 1, 0, 0, 0]])
print(travel(cells, cells[0][0], cells[3][4]))
print(travel(cells, cells[0][4], cells[2][0]))
