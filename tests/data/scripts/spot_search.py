from dataclasses import dataclass
from queue import PriorityQueue


@dataclass(order=True, slots=True)
class Spot:
    cost: int
    row: int
    col: int


def run(grid, start, end):
    pq, done = PriorityQueue(), [[False] * len(grid[0]) for _ in grid]
    pq.put(Spot(0, *start))
    while not pq.empty():
        s = pq.get()  # at s.col, s.row
        if done[s.row][s.col]:
            continue
        done[s.row][s.col] = True
        if (s.row, s.col) == end:
            return s.cost
        for r, c in (s.row + 1, s.col), (s.row - 1, s.col), (s.row, s.col + 1), (s.row, s.col - 1):
            if 0 <= r < len(grid) and 0 <= c < len(grid[0]) and grid[r][c]:
                pq.put(Spot(s.cost + 1, r, c))
