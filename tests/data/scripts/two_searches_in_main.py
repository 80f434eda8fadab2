from collections import deque


def around(maze, r, c):
    for a, b in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
        if 0 <= a < len(maze) and 0 <= b < len(maze[0]) and maze[a][b] == 0:
            yield a, b


def bfs(maze, start, end):
    q, seen = deque([(start, [start])]), {start}
    while q:
        cell, path = q.popleft()
        if cell == end:
            print("BFS:", path)
            return
        for n in around(maze, *cell):
            if n not in seen:
                seen.add(n)
                q.append((n, path + [n]))
    print("BFS: no path found")


def dfs(maze, start, end):
    stack, seen = [(start, [start])], set()
    while stack:
        cell, path = stack.pop()
        if cell == end:
            print("DFS:", path)
            return
        seen.add(cell)
        stack += [(n, path + [n]) for n in around(maze, *cell) if n not in seen]


def main():
    maze = [[0, 0, 0, 0, 0], [0, 1, 0, 1, 0], [0, 0, 0, 0, 0], [1, 0, 1, 0, 0]]
    bfs(maze, (0, 0), (3, 4))
    dfs(maze, (0, 0), (3, 4))


main()
