maze = {}
for y, line in enumerate(open("scattered.txt")):
    for x, ch in enumerate(line.rstrip("\n")):
        maze[x, y] = ch
start = next(p for p in maze if maze[p] == "S")
todo, seen = [start], {start}
while todo:
    x, y = todo.pop(0)  # at x, y
    if maze[x, y] == "E":
        break
    for p in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
        if maze.get(p, "#") != "#" and p not in seen:
            seen.add(p)
            todo.append(p)
