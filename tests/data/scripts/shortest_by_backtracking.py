import sys


def longest(mat, visited, i, j, dest, best=sys.maxsize, dist=0):
    if (i, j) == dest:
        return min(dist, best)
    visited[i][j] = True
    for a, b in (i + 1, j), (i, j + 1), (i - 1, j), (i, j - 1):
        if 0 <= a < len(mat) and 0 <= b < len(mat[0]) and mat[a][b] and not visited[a][b]:
            best = longest(mat, visited, a, b, dest, best, dist + 1)
    visited[i][j] = False
    return best


mat = [[1, 1, 1, 0, 1], [1, 0, 1, 1, 1], [1, 1, 1, 0, 1], [0, 1, 1, 1, 1]]
best = longest(mat, [[False] * 5 for _ in mat], 0, 0, (2, 4))
print("The shortest path has length", best) if best != sys.maxsize else print(
    "Destination cannot be reached"
)
