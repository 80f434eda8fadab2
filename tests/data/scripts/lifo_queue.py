from queue import LifoQueue
from collections import namedtuple

P = namedtuple("P", "x y")


class Solver:
    MAZE = [
        [0, 0, 1, 1, 0],
        [0, 0, 0, 0, 0],
        [1, 0, 0, 0, 0],
        [1, 0, 0, 1, 0],
        [0, 0, 0, 1, 1],
        [0, 1, 0, 0, 0],
    ]

    def run(self):
        s = LifoQueue()
        s.put(P(0, 0))
        seen = {P(0, 0)}
        while s.qsize():
            p = s.get()  # at p
            for n in P(p.x + 1, p.y), P(p.x - 1, p.y), P(p.x, p.y + 1), P(p.x, p.y - 1):
                if (
                    0 <= n.y < len(self.MAZE)
                    and 0 <= n.x < len(self.MAZE[0])
                    and not self.MAZE[n.y][n.x]
                    and n not in seen
                ):
                    seen.add(n)
                    s.put(n)


Solver().run()
