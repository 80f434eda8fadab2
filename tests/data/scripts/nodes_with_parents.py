import heapq


class Node:
    def __init__(self, position, parent=None):
        self.g = self.h = self.f = 0
        self.position, self.parent = position, parent

    def __lt__(self, other):
        return self.f < other.f


def astar(maze, start, end):
    heap, closed = [Node(start)], set()
    while heap:
        node = heapq.heappop(heap)
        if node.position == end:
            return node
        if node.position in closed:
            continue
        closed.add(node.position)
        for dx, dy in (0, 1), (1, 0), (0, -1), (-1, 0):
            x, y = node.position[0] + dx, node.position[1] + dy
            if 0 <= y < len(maze) and 0 <= x < len(maze[0]) and maze[y][x] == 0:
                child = Node((x, y), node)
                child.g = node.g + 1
                child.h = abs(x - end[0]) + abs(y - end[1])
                child.f = child.g + child.h
                heapq.heappush(heap, child)


maze = [
    [0, 0, 0, 0, 1, 0, 0],
    [0, 1, 1, 0, 1, 0, 0],
    [0, 0, 1, 0, 0, 0, 1],
    [1, 0, 1, 1, 1, 0, 0],
    [0, 0, 0, 0, 1, 1, 0],
    [0, 1, 1, 0, 0, 0, 0],
]
last = astar(maze, (0, 0), (6, 5))
while last:
    print(last.position)
    last = last.parent
