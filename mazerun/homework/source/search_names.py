"""Tell from a name, such as `solve_bfs` or `a_star.py`, which search is meant."""

import re
from collections.abc import Iterable

SIGNS = {
    "bfs": r"(?<!g)bfs|breadth|largura|anchura|largeur",
    "dfs": r"(?<!id)dfs|depth.?first|profund|profond",
    "greedy": r"greedy|gbfs|gulos|voraz",
    "dijkstra": r"di[jk]+stra|uniform|(?<![a-z])ucs",
    "astar": r"(?<!id)a.?star(?!t)|estrell?a|etoile",
}


def search_named_by(names: Iterable[str]) -> str | None:
    """By the first of the names that says one search, and no other."""
    for name in names:
        said = [search for search, sign in SIGNS.items() if re.search(sign, name.lower())]
        if len(said) == 1:
            return said[0]
    return None
