from enum import Enum
from typing import NamedTuple


class Cell(str, Enum):
    EMPTY = " "
    BLOCKED = "X"


class Location(NamedTuple):
    row: int
    column: int


class Node:
    def __init__(self, state, parent):
        self.state, self.parent = state, parent


def dfs(initial, goal_test, successors):
    frontier, explored = [Node(initial, None)], {initial}
    while frontier:
        node = frontier.pop()
        state = node.state
        if goal_test(state):
            return node
        for child in successors(state):
            if child in explored:
                continue
            explored.add(child)
            frontier.append(Node(child, node))
    return None


class Maze:
    def __init__(self):
        self._grid = [
            [Cell(ch) for ch in row] for row in ["  X  ", " X   ", "   X ", "X XX ", "     "]
        ]
        self.start, self.goal = Location(0, 0), Location(4, 4)

    def goal_test(self, at):
        return at == self.goal

    def successors(self, at):
        near = [Location(at.row + a, at.column + b) for a, b in ((1, 0), (-1, 0), (0, 1), (0, -1))]
        return [
            n
            for n in near
            if 0 <= n.row < 5 and 0 <= n.column < 5 and self._grid[n.row][n.column] != Cell.BLOCKED
        ]


m = Maze()
found = dfs(m.start, m.goal_test, m.successors)
print("No solution" if found is None else "done")
