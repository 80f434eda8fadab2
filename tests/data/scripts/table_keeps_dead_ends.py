N = 5


def safe(maze, x, y):
    return x >= 0 and x < N and y >= 0 and y < N and maze[x][y] == 1


def step(maze, x, y, sol):
    if x == N - 1 and y == N - 1:
        sol[x][y] = 1
        return True
    if safe(maze, x, y):
        sol[x][y] = 1
        if step(maze, x + 1, y, sol):
            return True
        if step(maze, x, y + 1, sol):
            return True
    return False


def solve(maze):
    sol = [[0 for j in range(N)] for i in range(N)]
    if step(maze, 0, 0, sol) == False:
        print("Solution doesn't exist")
        return False
    for row in sol:
        print(*row)
    return True


if __name__ == "__main__":
    maze = [[1, 1, 0, 0, 0], [1, 1, 1, 1, 0], [1, 0, 0, 1, 0], [1, 0, 1, 1, 1], [0, 0, 1, 0, 1]]
    solve(maze)
