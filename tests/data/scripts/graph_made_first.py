from collections import deque

rows = ["S.#...", "..#.#E", "....#.", "#.##..", "......"]
floor = {(x, y) for y, row in enumerate(rows) for x, ch in enumerate(row) if ch != "#"}
graph = {
    (x, y): [n for n in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)) if n in floor]
    for x, y in floor
}


def shortest(graph, source, target):
    q, seen = deque([[source]]), {source}
    while q:
        path = q.popleft()
        if path[-1] == target:
            return path
        for n in graph[path[-1]]:
            if n not in seen:
                seen.add(n)
                q.append(path + [n])


print(" -> ".join(map(str, shortest(graph, (0, 0), (5, 1)))))
