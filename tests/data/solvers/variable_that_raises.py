from collections import deque


def solve(maze):
    odd = type("Odd", (), {"__slots__": ("a",), "__getattr__": lambda *_: 1 / 0})()
    frontier, came_from = deque([maze.start]), {maze.start: None}
    while frontier:
        cell = frontier.popleft()
        yield cell
        if cell in maze.goals:
            path = []
            while cell:
                path.append(cell)
                cell = came_from[cell]
            return path[::-1]
        for neighbor in maze.neighbors(cell):
            if neighbor not in came_from:
                came_from[neighbor] = cell
                frontier.append(neighbor)
