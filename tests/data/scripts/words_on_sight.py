WAYS = {"north": (-1, 0), "south": (1, 0), "west": (0, -1), "east": (0, 1)}


def route(rows):
    todo, seen = [(3, 0, [])], {(3, 0)}
    while todo:
        r, c, moves = todo.pop(0)
        for name, (dr, dc) in WAYS.items():
            a, b = r + dr, c + dc
            if (
                a in range(len(rows))
                and b in range(len(rows[0]))
                and (a, b) not in seen
                and rows[a][b] != "X"
            ):
                if (a, b) == (0, 4):
                    return moves + [name]
                seen.add((a, b))
                todo.append((a, b, moves + [name]))
    return "no route"


print(route(["__X__", "_XX_X", "_____", "_X_X_"]))
