from collections import deque

field = [
    [0, 0, 1, 0, 0, 0],
    [1, 0, 1, 0, 1, 0],
    [0, 0, 0, 0, 1, 0],
    [0, 1, 1, 0, 0, 0],
    [0, 0, 1, 1, 1, 0],
]


class Node:
    def __init__(self, row, col, parent):
        self.row = row
        self.col = col
        self.parent = parent


class Solver:
    def __init__(self, field):
        self.field = field  # task
        self.rows, self.cols = len(field), len(field[0])  # task

    def is_free(self, r, c):
        return 0 <= r < self.rows and 0 <= c < self.cols and self.field[r][c] == 0

    def run(self, goal):
        waiting = deque([Node(0, 0, None)])  # task
        seen = {(0, 0)}
        while waiting:
            node = waiting.popleft()
            if (node.row, node.col) == goal:
                return node
            for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
                r, c = node.row + dr, node.col + dc
                if self.is_free(r, c) and (r, c) not in seen:
                    seen.add((r, c))
                    waiting.append(Node(r, c, node))
        return None


last = Solver(field).run((len(field) - 1, len(field[0]) - 1))  # task
cells = []
while last is not None:
    cells.append((last.row, last.col))
    last = last.parent
cells.reverse()
if cells:
    print(" -> ".join(str(cell) for cell in cells))
else:
    print("No route")
