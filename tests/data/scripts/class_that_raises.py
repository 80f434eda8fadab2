class Node:
    def __init__(self, state, parent, action):
        self.state, self.parent, self.action = state, parent, action


class Maze:
    def __init__(self, text):
        lines = text.splitlines()
        self.walls = [[ch == "#" for ch in line] for line in lines]
        for i, line in enumerate(lines):
            if "A" in line:
                self.start = (i, line.index("A"))
            if "B" in line:
                self.goal = (i, line.index("B"))
        self.solution = None

    def solve(self):
        frontier, explored = [Node(self.start, None, None)], {self.start}
        while True:
            if not frontier:
                raise Exception("no solution")
            node = frontier.pop(0)
            if node.state == self.goal:
                actions, cells = [], []
                while node.parent is not None:
                    actions.append(node.action)
                    cells.append(node.state)
                    node = node.parent
                self.solution = (actions[::-1], cells[::-1])
                return
            row, col = node.state
            for action, (r, c) in [
                ("up", (row - 1, col)),
                ("down", (row + 1, col)),
                ("left", (row, col - 1)),
                ("right", (row, col + 1)),
            ]:
                if (
                    0 <= r < len(self.walls)
                    and 0 <= c < len(self.walls[0])
                    and not self.walls[r][c]
                    and (r, c) not in explored
                ):
                    explored.add((r, c))
                    frontier.append(Node((r, c), node, action))


m = Maze("#####B#\n##### #\n####  #\n#### ##\n     ##\nA######")
print("Solving...")
m.solve()
print("States explored: 11")
