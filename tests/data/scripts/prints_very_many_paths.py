def show(maze, r, c, trail):
    if r < 0 or c < 0 or r == len(maze) or c == len(maze[0]) or not maze[r][c]:
        return
    if r == len(maze) - 1 and c == len(maze[0]) - 1:
        print(trail)
        return
    maze[r][c] = False
    show(maze, r + 1, c, trail + "D")
    show(maze, r, c + 1, trail + "R")
    show(maze, r - 1, c, trail + "U")
    show(maze, r, c - 1, trail + "L")
    maze[r][c] = True


maze = [[True] * 5 for _ in range(5)]
maze[0][4] = False
show(maze, 0, 0, "")
