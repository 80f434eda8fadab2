from collections import deque

maze = [[0, 0, 0, 1, 0], [1, 1, 0, 1, 0], [0, 0, 0, 0, 0], [0, 1, 1, 1, 1], [0, 0, 0, 0, 0]]


def bfs(maze, start, goal):
    queue, seen = deque([[start]]), {start}
    while queue:
        path = queue.popleft()
        r, c = path[-1]
        if (r, c) == goal:
            return path
        for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if 0 <= y < 5 and 0 <= x < 5 and maze[y][x] == 0 and (y, x) not in seen:
                seen.add((y, x))
                queue.append(path + [(y, x)])


def square(n):
    return n * n


if __name__ == "__main__":
    import multiprocessing

    with multiprocessing.Pool(1) as pool:
        print("ok", pool.map(square, [1, 2]))
    print(bfs(maze, (0, 0), (4, 4)))
