"""The source of a search, in any of the right ways that textbooks teach, and in wrong ways."""

import random

SOURCE = """\
import heapq, math, random

def solve(maze):
    def h(c):
        gaps = [(abs(c[0] - gx), abs(c[1] - gy)) for gx, gy in maze.goals]
        return min({estimate} for dx, dy in gaps)

    def around(x, y):
        ways = {ways}
        return [(x + a, y + b) for a, b in ways if maze.is_open((x + a, y + b))]

    def trace(cell):
        path = []
        while cell is not None:
            path.append(cell)
            cell = parent[cell]
        return {answer}

    start, count, found = maze.start, 0, None
    heap, g, parent, closed = [(0, 0, start, None, 0)], {{start: 0}}, {{}}, set()
    while heap:
        _, _, cell, before, cost = heapq.heappop(heap)
        {at_pop}
        if cell in closed:
            continue
        closed.add(cell)
        parent[cell] = before
        {at_close}
        if cell in maze.goals:
            {at_goal}
        for n in around(*cell):
            new = cost + {move}
            if {admit}:
                g[n], count = new, count + 1
                {at_sight}
                {at_add}
                heapq.heappush(heap, ({key}, {tie}, n, cell, new))
    return found and trace(found)
"""
KEYS = {"bfs": "new", "dfs": "-count", "greedy": "h(n)", "dijkstra": "new", "astar": "new + h(n)"}
ESTIMATES = [
    "dx + dy",
    "math.hypot(dx, dy)",
    "int(math.sqrt(dx * dx + dy * dy))",
    "max(dx, dy)",
    "max(dx, dy) + (2**0.5 - 1) * min(dx, dy)",
    "(dx + dy) * 1.001",
]
PLAIN = {
    "estimate": "dx + dy",
    "ways": "[(0, -1), (0, 1), (-1, 0), (1, 0)]",
    "answer": "path[::-1]",
    "at_pop": "pass",
    "at_close": "yield cell",
    "at_goal": "return trace(cell)",
    "admit": "new < g.get(n, math.inf)",
    "at_sight": "pass",
    "at_add": "pass",
    "tie": "count",
}


def source(search, **changes):
    move = "1" if search == "bfs" else "maze.cost(n)"
    admit = {"admit": "n not in g"} if search in ("dfs", "greedy") else {}
    return SOURCE.format(**PLAIN | {"key": KEYS[search], "move": move} | admit | changes)


def right_search(search, seed):
    dice = random.Random(f"{search}{seed}")
    ways = dice.sample([(0, -1), (0, 1), (-1, 0), (1, 0)], 4)
    admits = ["n not in closed", "True", "new < g.get(n, math.inf)"][: 2 if search == "dfs" else 3]
    shown = dice.choice(["at_pop", "at_close", "at_close", "at_add", None])
    changes = {
        "estimate": dice.choice(ESTIMATES),
        "ways": dice.choice([str(ways), f"random.sample({ways}, 4)"]),
        "tie": dice.choice(["count", "-count", "0", "h(n)", "-new", "random.random()"]),
        "admit": dice.choice(admits + ["n not in g"] * (search != "astar")),
        "answer": dice.choice(["path[::-1]", "path", *["True"] * bool(shown)]),
        "at_goal": dice.choice(["return trace(cell)"] * 2 + ["found = found or cell"]),
        "at_close": "pass",
    }
    if shown:
        changes[shown] = "yield n" if shown == "at_add" else "yield cell"
    if dice.random() < 0.3:
        sight = dice.choice(["pass", *["yield n"] * bool(shown)])
        changes["at_sight"] = f"if n in maze.goals: parent[n] = cell; {sight}; return trace(n)"
    return source(search, **changes)


def wrong(search, old="", new="", **changes):
    return search, source(search, **changes).replace(old, new)


WRONG = {
    "the wrong end of the list": wrong("bfs", key="-count"),
    "a queue for a stack": wrong("dfs", key="count"),
    "marking too late": wrong("bfs", "if cell in closed", "if 0", admit="n not in closed"),
    "never marking": wrong("bfs", "if cell in closed", "if 0", admit="True", at_goal="return True"),
    "a stack that never marks": wrong("dfs", "if cell in closed", "if 0", admit="True"),
    "no update for a cheaper way": wrong("astar", admit="n not in g"),
    "the same, by straight lines": wrong("astar", admit="n not in g", estimate=ESTIMATES[1]),
    "mud left out": wrong("dijkstra", move="1"),
    "mud left out of A*": wrong("astar", move="1"),
    "only the last move's cost": wrong("dijkstra", key="maze.cost(n)"),
    "cost counted twice": wrong("dijkstra", key="new + cost"),
    "the estimate added into the cost": wrong("astar", move="maze.cost(n) + h(n)", key="new"),
    "cost so far left out": wrong("astar", key="h(n)"),
    "no estimate": wrong("astar", key="new"),
    "an estimate too large": wrong("astar", key="new + 1.5 * h(n)"),
    "an estimate a tenth too large": wrong("astar", key="new + 1.1 * h(n)"),
    "a squared estimate": wrong("astar", estimate="dx * dx + dy * dy"),
    "the parent's estimate": wrong("astar", key="new + h(cell)"),
    "an estimate to the start": wrong("greedy", key="math.dist(n, start)"),
    "x and y swapped in the estimate": wrong("astar", key="new + h(n[::-1])"),
    "only x in the estimate": wrong("greedy", estimate="dx"),
    "a heap sorted on the cell": wrong("dijkstra", key="n"),
    "the wrong sign": wrong("greedy", key="-h(n)"),
    "greedy with the cost": wrong("greedy", key="new + h(n)"),
    "x and y swapped": wrong("bfs", at_close="yield cell[::-1]"),
    "a parent overwritten": wrong(
        "dijkstra",
        "parent[cell] = before",
        "parent.setdefault(cell, before)",
        at_add="parent[n] = cell",
        admit="n not in closed",
    ),
    "a direction missing": wrong("dfs", ways="[(0, 1), (-1, 0), (1, 0)]"),
    "bounds off by one": wrong("dfs", admit="n not in g and n[0] < maze.width - 1"),
    "only the first goal": wrong("astar", "cell in maze.goals", "cell == maze.goals[0]"),
    "an estimate to the first goal": wrong("astar", "in maze.goals]", "in maze.goals[:1]]"),
    "a crash with no path": wrong("bfs", "while heap", "while True"),
    "additions in the wrong order": wrong("bfs", key="-count", at_close="pass", at_add="yield n"),
    "a path alone, and too dear": wrong("dijkstra", move="1", at_close="pass"),
    "no yield, and a stack": wrong("bfs", key="-count", at_close="pass", answer="path"),
}
