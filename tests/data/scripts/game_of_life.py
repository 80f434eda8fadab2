grid = [[0, 0, 0, 0, 0], [0, 0, 1, 0, 0], [0, 0, 1, 0, 0], [0, 0, 1, 0, 0], [0, 0, 0, 0, 0]]
for generation in range(3):
    new = [[0] * 5 for _ in range(5)]
    for r in range(5):
        for c in range(5):
            n = 0
            for dr in (-1, 0, 1):
                for dc in (-1, 0, 1):
                    nr, nc = r + dr, c + dc
                    if (dr or dc) and 0 <= nr < 5 and 0 <= nc < 5:
                        n += grid[nr][nc]
            new[r][c] = int(n == 3 or (n == 2 and grid[r][c]))
    grid = new
print(grid)
