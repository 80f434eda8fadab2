class Town:
    def __init__(self, rows):
        self.rows = rows

    def links(self, place):
        r, c = place
        for i, j in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
            if 0 <= i < len(self.rows) and 0 <= j < len(self.rows[0]) and self.rows[i][j] == 0:
                yield i, j

    def way(self, here, there, seen):
        seen.append(here)
        if here == there:
            return [here]
        for step in self.links(here):
            if step not in seen:
                rest = self.way(step, there, seen)
                return [here] + rest if rest else []
        return []


town = Town(
    [
        [0, 0, 0, 1, 0],
        [0, 1, 0, 1, 0],
        [0, 1, 0, 0, 0],
        [0, 1, 1, 1, 0],
    ]
)
print(town.way((0, 0), (3, 4), []))
