from collections import deque

maze = ["#########", "S   #   #", "# # # # #", "# #   #  ", "#########"]
goal = (3, 8)


def run():
    q, seen = deque([(1, 0, 0)]), {(1, 0)}
    found = False
    while q and not found:
        r, c, d = q.popleft()
        for a, b in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if 0 <= b < 9 and maze[a][b] != "#" and (a, b) not in seen:
                seen.add((a, b))
                q.append((a, b, d + 1))
                if [a, b] == list(goal):
                    found = True
    print("YES" if found else "NO")


run()
