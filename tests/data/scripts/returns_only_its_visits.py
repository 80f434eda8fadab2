def dfs(maze, start, goal):
    stack, order = [start], []
    while stack:
        cell = stack.pop()
        if cell in order:
            continue
        order.append(cell)
        if cell == goal:
            break
        r, c = cell
        for a, b in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
            if 0 <= a < len(maze) and 0 <= b < len(maze[0]) and not maze[a][b]:
                stack.append((a, b))
    return order


print(dfs([[0, 0, 0, 0, 0], [0, 1, 1, 0, 1], [0, 0, 1, 0, 0], [1, 0, 1, 1, 0]], (0, 0), (3, 4)))
