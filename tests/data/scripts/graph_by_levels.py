from collections import deque

maze = [
    "#######",
    "S     #",
    "# ### #",
    "#   # #",
    "# # # #",
    "# #   E",
    "#######",
]
graph = {}
for r, row in enumerate(maze):
    for c, ch in enumerate(row):
        if ch != "#":
            graph[r, c] = []
for r, c in graph:
    for n in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
        if n in graph:
            graph[r, c].append(n)


def bfs(graph, start, goal):
    q, parent = deque([start]), {start: None}
    while q:
        for _ in range(len(q)):
            v = q.popleft()  # at v[::-1]
            if v == goal:
                return parent
            for w in graph[v]:
                if w not in parent:
                    parent[w] = v
                    q.append(w)


bfs(graph, (1, 0), (5, 6))
