from collections import deque


class Point:
    def __init__(self, x, y):
        self.x, self.y = x, y


class Item:
    def __init__(self, pt, dist):
        self.pt, self.dist = pt, dist


def BFS(mat, src, dest):
    if mat[src.x][src.y] != 1 or mat[dest.x][dest.y] != 1:
        return -1
    visited = [[False] * 6 for _ in range(5)]
    visited[src.x][src.y] = True
    q = deque([Item(src, 0)])
    while q:
        curr = q.popleft()
        pt = curr.pt
        if pt.x == dest.x and pt.y == dest.y:
            return curr.dist
        for a, b in (-1, 0), (0, -1), (0, 1), (1, 0):
            row, col = pt.x + a, pt.y + b
            if 0 <= row < 5 and 0 <= col < 6 and mat[row][col] == 1 and not visited[row][col]:
                visited[row][col] = True
                q.append(Item(Point(row, col), curr.dist + 1))
    return -1


def main():
    mat = [
        [1, 0, 1, 1, 1, 1],
        [1, 0, 1, 0, 1, 1],
        [1, 1, 1, 0, 1, 1],
        [0, 0, 0, 0, 1, 0],
        [1, 1, 1, 0, 1, 1],
    ]
    dist = BFS(mat, Point(0, 0), Point(3, 4))
    print("Shortest Path is", dist) if dist != -1 else print("Shortest Path doesn't exist")


main()
