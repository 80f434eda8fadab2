from time import sleep
import threading

maze = [
    "#######",
    "S     #",
    "# ### #",
    "#   # #",
    "# # # #",
    "# #   E",
    "#######",
]


def work():
    st = [(1, 0)]
    seen = set(st)
    while st:
        r, c = st.pop()  # at c, r
        if maze[r][c] == "E":
            return
        for n in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if (
                0 <= n[0] < len(maze)
                and 0 <= n[1] < len(maze[0])
                and maze[n[0]][n[1]] != "#"
                and n not in seen
            ):
                seen.add(n)
                st.append(n)


t = threading.Thread(target=work)
t.start()
t.join()
