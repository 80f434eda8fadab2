"""Of all that a program did, choose its search. A wrong picture is worse than none."""

import math
from itertools import groupby, pairwise
from typing import NamedTuple

from mazerun.homework.infer.search.fitting import QUICK_LOOK, Fit, best_fit, is_walk, may_grow
from mazerun.homework.record.tracks import Hints, Track

# How much doubt there is that a fit is a search, from the least.
SURE, LIKELY, FAULTY, UNBRANCHED, FAULTY_GUESS, UNSTARTED = range(6)
HITS_AT_A_CLOSED_START = 5  # the start, and a look at each of its four walls
FEW_HITS = 3  # a pop that is passed no more often than this has hidden no search from us
MOST_SYMBOLS_OF_A_MAZE = 5  # a grid with more may be a table of distances
WALK_BONUS = 1.5  # a walker sees about this many times the cells that it enters
MOST_RUNS_OF_A_GUESS = 4  # a loop that runs more often than this is a helper, and no search


class Choice(NamedTuple):
    fit: Fit | None
    others: list[Fit]  # the program's other searches
    partner: Fit | None = None  # the half of this search that began at the other end
    gridless: Track | None = None  # with no fit: a line that does seem to take cells

    @property
    def until(self) -> float:
        """When the next search began. What came after that is not about this one."""
        began = self.fit.track.began if self.fit else 0
        later = [other.track.began for other in self.others if other.track.began > began]
        return min(later, default=math.inf)


def choose(tracks: list[Track], hints: Hints) -> Choice:
    fits = [fit for track in tracks if (fit := best_fit(track, hints))]
    fits = [fit for fit in fits if hints.line or is_believable(fit, tracks, fits)]
    # The sites that were busy at the same time saw the same search.
    groups: list[list[Fit]] = []
    for fit in sorted(fits, key=lambda fit: fit.track.began):
        if groups and fit.track.began <= max(other.track.ended for other in groups[-1]):
            groups[-1].append(fit)
        else:
            groups.append([fit])
    searches = [best_view(group) for group in groups]
    whole = [fit for fit in searches if not fit.track.is_cut_short]
    if not whole:
        growing = (
            t for t in tracks if t.is_pop_or_recursion and any(map(seems_cells, t.pairs.values()))
        )
        return Choice(None, [], gridless=next(growing, None))
    first = min(whole, key=doubt)
    others = [fit for fit in searches if fit is not first and doubt(fit) <= LIKELY]
    others = [fit for fit in others if fit.track.takes or not is_one_line(fit)]
    group = groups[searches.index(first)]
    return Choice(first, others, next((fit for fit in group if are_halves(first, fit)), None))


def are_halves(fit: Fit, other: Fit) -> bool:
    """Whether they took from two frontiers by turns, which grew from two cells."""
    are_alike = (fit.grid, fit.row_first) == (other.grid, other.row_first)
    return (
        are_alike
        and bool(fit.queued and other.queued)
        and other.cells[0] not in fit.order[:-1]
        and other is not fit
    )


def seems_cells(pairs: list[tuple[int, int]]) -> bool:
    return len(set(pairs)) > 2 and may_grow(pairs[:QUICK_LOOK])


def doubt(fit: Fit) -> int:
    if fit.is_in_a_wall:
        return FAULTY if fit.track.is_pop_or_recursion else FAULTY_GUESS
    if len(fit.order) < 2 and fit.fault is None:
        return UNSTARTED
    if not fit.track.is_pop_or_recursion and is_one_line(fit):
        return UNBRANCHED
    return SURE if fit.walls and not fit.jumps else LIKELY


def is_one_line(fit: Fit) -> bool:
    """Whether it never branched or came back, as when a finished path is walked or printed."""
    return len([*groupby(fit.cells)]) == len(fit.order) and is_walk(fit)


def is_believable(fit: Fit, tracks: list[Track], fits: list[Fit]) -> bool:
    """A pop or a recursion is believed. A guess must be no helper, scan or finished path."""
    track, site = fit.track, fit.track.site
    if track.is_pop_or_recursion:
        return doubt(fit) != UNSTARTED or (
            track.hits <= HITS_AT_A_CLOSED_START and bool(site.loop or track.depths)
        )
    runs = sum(other.site is site for other in tracks)
    if runs > MOST_RUNS_OF_A_GUESS or fit.jumps or len(set(fit.cells)) < 3:
        return False
    if fit.fault is not None:
        return all(math.dist(a, b) == 1 for a, b in pairwise(fit.cells))  # only a walker
    read = {other.track for other in fits}
    unread = [t for t in tracks if t.is_pop_or_recursion and t.hits > FEW_HITS and t not in read]
    if site.kind != "while":
        # It may go through the whole grid, or through the neighbors in a search that we missed.
        is_scan = fit.cells in (sorted(fit.cells), sorted(fit.cells, key=lambda cell: cell[::-1]))
        is_inner = any(t.began < track.began < t.ended and t.site.loop != site.loop for t in unread)
        if is_inner or (is_scan and (site.loop != site.episode or not is_one_line(fit))):
            return False
    earlier = [other for other in unread if other.ended <= track.began]
    return not (is_one_line(fit) and may_be_a_path(fit, earlier))


def may_be_a_path(fit: Fit, earlier: list[Track]) -> bool:
    """Whether there is a sign that its way had been found before, by a search that we missed."""
    track, pairs = fit.track, set(fit.track.pairs[fit.source][1:-1])
    distances = (
        g
        for g in track.grids
        if len(g.counts) > MOST_SYMBOLS_OF_A_MAZE and len(g.rows) == len(fit.grid.rows)
    )
    return (
        any(distances)
        or (track.site.kind == "for" and fit.source[0][0] in track.site.names)
        or any(not other.pairs for other in earlier)
        or any(pairs <= set(seen) for other in earlier for seen in other.pairs.values())
    )


def best_view(fits: list[Fit]) -> Fit:
    """Of the sites that saw one search, the one that saw the cells as they were visited."""
    fits = [fit for fit in fits if not fit.track.is_cut_short] or fits
    started = (fit for fit in fits if fit.track.is_pop_or_recursion and doubt(fit) != UNSTARTED)
    sure = min(started, key=doubt, default=None)
    guesses = [fit for fit in fits if not fit.track.is_pop_or_recursion]
    if not guesses:
        return sure or fits[0]
    # The outermost loop is the search. A loop in it that begins elsewhere goes through neighbors.
    outermost = guesses[0]
    peers = [
        fit
        for fit in guesses
        if fit.track.site.loop == outermost.track.site.loop or fit.cells[0] == outermost.cells[0]
    ]
    # Where a `for` goes through a whole level, the header of its `while` sees only one cell of it.
    levels = [
        fit
        for fit in peers
        if fit.track.site.kind == "for"
        and fit.cells[0] == outermost.cells[0]
        and set(fit.order) > set(outermost.order)
    ]
    if levels and outermost.track.site.kind == "while":
        peers.remove(outermost)
    guess = max(peers, key=lambda fit: len(fit.order) * (WALK_BONUS if is_walk(fit) else 1))
    if sure and not (sure.track.takes and sees_more(guess, sure)):
        return sure
    # A line that names the cell tells more than the header of its loop.
    lines = (fit for fit in peers if fit.track.site.kind == "statement")
    return next((fit for fit in lines if fit.order == guess.order), guess)


def sees_more(guess: Fit, take: Fit) -> bool:
    """Whether a guess saw visits that the pop missed.

    A backtracker pops only at dead ends, and some searches only after their first cell.
    """
    site, is_fuller = guess.track.site, set(guess.order) > set(take.order)
    if guess.track.began < take.track.began and guess.order[0] != take.order[0]:
        return is_fuller or (is_walk(guess) and len(guess.order) >= len(take.order))
    if guess.source == take.source and guess.order[:-1] == take.order:
        return True  # it peeked at the goal, and stopped before it popped
    walks_on = site.kind == "while" and site.loop != site.episode
    return walks_on and is_fuller and guess.order[0] == take.order[0]
