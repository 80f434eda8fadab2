import sys


class Node:
    def __init__(self, state, parent, action):
        self.state, self.parent, self.action = state, parent, action


class Line:
    def __init__(self):
        self.frontier = []

    def contains(self, state):
        return any(node.state == state for node in self.frontier)

    def remove(self):
        node = self.frontier[0]
        self.frontier = self.frontier[1:]
        return node


class Maze:
    def __init__(self, filename):
        lines = open(filename).read().splitlines()
        self.walls = []
        for i in range(len(lines)):
            row = []
            for j in range(len(lines[0])):
                if lines[i][j] == "S":
                    self.start = (i, j)
                elif lines[i][j] == "E":
                    self.goal = (i, j)
                row.append(lines[i][j] == "#")
            self.walls.append(row)

    def neighbors(self, state):
        row, col = state
        result = []
        for action, (r, c) in [
            ("u", (row - 1, col)),
            ("d", (row + 1, col)),
            ("l", (row, col - 1)),
            ("r", (row, col + 1)),
        ]:
            if 0 <= r < len(self.walls) and 0 <= c < len(self.walls[0]) and not self.walls[r][c]:
                result.append((action, (r, c)))
        return result

    def solve(self):
        frontier, self.explored = Line(), set()
        frontier.frontier.append(Node(self.start, None, None))
        while True:
            node = frontier.remove()  # at node.state[::-1]
            if node.state == self.goal:
                cells = []
                while node.parent is not None:
                    cells.append(node.state)
                    node = node.parent
                return
            self.explored.add(node.state)
            for action, state in self.neighbors(node.state):
                if not frontier.contains(state) and state not in self.explored:
                    frontier.frontier.append(Node(state, node, action))


Maze(sys.argv[1]).solve()
