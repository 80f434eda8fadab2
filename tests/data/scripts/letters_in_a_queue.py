import queue


def create():
    maze = []
    maze.append(["#", "#", "#", "#", "#", "O", "#"])
    maze.append(["#", " ", " ", " ", "#", " ", "#"])
    maze.append(["#", " ", "#", " ", "#", " ", "#"])
    maze.append(["#", " ", "#", " ", " ", " ", "#"])
    maze.append(["#", " ", "#", "#", "#", "#", "#"])
    maze.append(["#", " ", " ", " ", " ", " ", "#"])
    maze.append(["#", "#", "#", "#", "#", "X", "#"])
    return maze


def find(maze):
    start = (0, maze[0].index("O"))
    q = queue.Queue()
    q.put((start, ""))
    seen = {start}
    while not q.empty():
        (r, c), moves = q.get()
        if maze[r][c] == "X":
            print("Found: " + moves)
            return
        for letter, dr, dc in ("L", 0, -1), ("R", 0, 1), ("U", -1, 0), ("D", 1, 0):
            a, b = r + dr, c + dc
            if (
                0 <= a < len(maze)
                and 0 <= b < len(maze[0])
                and maze[a][b] != "#"
                and (a, b) not in seen
            ):
                seen.add((a, b))
                q.put(((a, b), moves + letter))
    print("No path")


find(create())
