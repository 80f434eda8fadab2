m = [
    [1, 1, 1, 1, 1, 1, 1],
    [0, 0, 0, 0, 0, 0, 1],
    [1, 0, 1, 1, 1, 0, 1],
    [1, 0, 0, 0, 1, 0, 1],
    [1, 0, 1, 0, 1, 0, 1],
    [1, 0, 1, 0, 0, 0, 0],
    [1, 1, 1, 1, 1, 1, 1],
]
d = [[0] * len(m[0]) for _ in m]
d[1][0] = 1
for k in range(1, 99):
    for i in range(len(m)):
        for j in range(len(m[0])):
            if d[i][j] == k:
                for a, b in (i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1):
                    if 0 <= b < len(m[0]) and not m[a][b] and not d[a][b]:
                        d[a][b] = k + 1
i, j = 5, 6
while d[i][j] > 1:
    k = d[i][j] - 1
    if d[i - 1][j] == k:
        i -= 1
    elif d[i + 1][j] == k:
        i += 1
    elif d[i][j - 1] == k:
        j -= 1
    else:
        j += 1
