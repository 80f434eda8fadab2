def paths(m, n):
    out = []

    def go(i, j, so_far):
        if i == n - 1 and j == n - 1:
            out.append(so_far)
            return
        m[i][j] = 0
        for d, a, b in ("D", i + 1, j), ("L", i, j - 1), ("R", i, j + 1), ("U", i - 1, j):
            if 0 <= a < n and 0 <= b < n and m[a][b] == 1:
                go(a, b, so_far + d)
        m[i][j] = 1

    go(0, 0, "")
    return out


result = paths([[1, 0, 0, 0], [1, 1, 0, 1], [1, 1, 0, 0], [0, 1, 1, 1]], 4)
print(" ".join(result) if result else -1)
