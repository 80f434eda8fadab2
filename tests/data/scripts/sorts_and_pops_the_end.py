maze = ["S.#..", "..#..", ".....", ".##.#", "....G"]


def search():
    waiting, seen = [(8, 0, 0)], {(0, 0)}
    while waiting:
        waiting.sort(reverse=True)
        _, r, c = waiting.pop()
        if maze[r][c] == "G":
            return True
        for a, b in (r - 1, c), (r, c - 1), (r + 1, c), (r, c + 1):
            if 0 <= a < 5 and 0 <= b < 5 and maze[a][b] != "#" and (a, b) not in seen:
                seen.add((a, b))
                waiting.append((8 - a - b, a, b))
    return False


print(search())
