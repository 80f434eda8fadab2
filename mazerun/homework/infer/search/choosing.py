"""Of all that a program did, choose its search. A wrong picture is worse than none."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from enum import IntEnum
from itertools import pairwise
from typing import NamedTuple

from mazerun.homework.infer.search.fit import Fit
from mazerun.homework.infer.search.fitting import best_fit, may_grow
from mazerun.homework.infer.search.goals import seeks_a_goal
from mazerun.homework.record.grids import around
from mazerun.homework.record.samples import Sample
from mazerun.homework.record.tracks import Hints, Track

HITS_AT_A_CLOSED_START = 5  # the start, and a look at each of its four walls
FEW_HITS = 3  # a pop that is passed no more often than this has hidden no search from us
MOST_SYMBOLS_OF_A_MAZE = 5  # a grid with more may be a table of distances
CELLS_OF_A_SEED = 5  # a maze may be dug from one cell and the four beside it
MOST_RUNS_OF_A_GUESS = 4  # a loop that runs more often than this is a helper, and no search


class Doubt(IntEnum):
    """How much doubt there is that a fit is a search, from the least."""

    SURE = 0
    LIKELY = 1
    FAULTY = 2
    UNBRANCHED = 3
    FAULTY_GUESS = 4
    UNSTARTED = 5


class Choice(NamedTuple):
    fit: Fit
    others: Sequence[Fit] = ()  # the program's other searches
    partner: Fit | None = None  # the half of this search that began at the other end

    @property
    def until(self) -> float:
        """When the next search began. What came after that is not about this one."""
        began = self.fit.track.began
        later = [other.track.began for other in self.others if other.track.began > began]
        return min(later, default=math.inf)


def choose(
    tracks: list[Track], samples: list[Sample], hints: Hints, leader: Fit | None = None
) -> tuple[Choice | None, dict[Track, str]]:
    """The search, if there is one, and for each track why it was chosen or not."""
    fits = [fit for track in tracks if (fit := best_fit(track, hints, leader))]
    fitted = {fit.track for fit in fits}
    reasons = {track: why_no_fit(track) for track in tracks if track not in fitted}
    for fit in fits:
        if not hints.line and (reason := why_no_search(fit, tracks, fitted)):
            reasons[fit.track] = reason
    if all(fit.track in reasons for fit in fits):
        for fit in fits:
            if is_a_broken_search(fit, samples) and not why_no_guess(fit, tracks, fitted):
                del reasons[fit.track]
    groups = busy_together([fit for fit in fits if fit.track not in reasons])
    searches = {best_view(group): group for group in groups}
    for search, group in searches.items():
        better = f"{search.track.site.location.place} shows the same search better"
        reasons |= {fit.track: better for fit in group}
        reasons[search.track] = WHY_NOT_FIRST[doubt_of(search)]
        if search.track.is_dropped:
            reasons[search.track] = "it was long, and another line was chosen before it ended"
    for maker in [search for search in searches if makes_the_maze(search, searches)]:
        reasons[maker.track] = "it begins on a blank grid, and makes the maze for a later search"
        del searches[maker]
    whole = [search for search in searches if not search.track.is_dropped]
    if not whole:
        return None, reasons
    wanted = [search for search in whole if search.track.key == hints.wanted]
    first = min(wanted or whole, key=doubt_of)
    reasons[first.track] = "it is the only search"
    if len(searches) > 1:
        reasons[first.track] = "no other search is plainer, and none as plain began before it"
    others = [search for search in searches if search is not first and is_another_search(search)]
    partner = next((fit for fit in searches[first] if are_halves(first, fit)), None)
    if partner:
        reasons[partner.track] = "it is the half of the search that begins at the other end"
    return Choice(first, others, partner), reasons


WHY_NOT_FIRST = {
    Doubt.SURE: "it came after the search that was chosen",
    Doubt.LIKELY: "it jumps over cells, or its grid shows no walls",
    Doubt.FAULTY: "its cells go into a wall",
    Doubt.UNBRANCHED: "it only goes along one line of cells, as along a finished path",
    Doubt.FAULTY_GUESS: "its cells go into a wall",
    Doubt.UNSTARTED: "it never left its first cell",
}


def doubt_of(fit: Fit) -> Doubt:
    if fit.is_in_a_wall:
        return Doubt.FAULTY if fit.track.is_pop_or_recursion else Doubt.FAULTY_GUESS
    if not fit.has_moved:
        return Doubt.UNSTARTED
    if not fit.track.is_pop_or_recursion and fit.is_one_line:
        return Doubt.UNBRANCHED
    return Doubt.SURE if fit.walls and not fit.jumps else Doubt.LIKELY


def makes_the_maze(fit: Fit, searches: Iterable[Fit]) -> bool:
    """Whether a later search has floor and walls where this one began with a single symbol."""
    inside = Counter(symbol for row in fit.grid.rows[1:-1] for symbol in row[1:-1])
    if not inside or max(inside.values()) < inside.total() - CELLS_OF_A_SEED:
        return False
    later = [other for other in searches if other.track.began > fit.track.ended]
    return any(
        other.walls and other.has_moved and other.grid.rows != fit.grid.rows for other in later
    )


def is_another_search(fit: Fit) -> bool:
    has_spread = fit.track.is_pop_or_recursion or len(fit.order) > HITS_AT_A_CLOSED_START
    return doubt_of(fit) <= Doubt.LIKELY and (
        fit.track.takes or (has_spread and not fit.is_one_line)
    )


def are_halves(fit: Fit, other: Fit) -> bool:
    """Whether they took from two frontiers by turns, which grew from two cells."""
    if other is fit or other.grid is not fit.grid or other.row_first != fit.row_first:
        return False
    return bool(fit.queued and other.queued) and other.cells[0] not in fit.order[:-1]


def seems_to_take_cells(track: Track) -> bool:
    return any(len(set(pairs)) > 2 and may_grow(pairs) for pairs in track.pairs.values())


def why_no_fit(track: Track) -> str:
    if not any(track.pairs.values()):
        return "we found no pair of integers there"
    if not track.grids:
        return "it has no grid in reach that the script reads"
    if not seems_to_take_cells(track):
        return "its numbers do not spread as the cells of a search do"
    return "its numbers do not lie on the floor of any grid"


def why_no_search(fit: Fit, tracks: list[Track], fitted: set[Track]) -> str:
    """A pop or a recursion is believed. A guess must be no helper, scan or finished path."""
    track, site = fit.track, fit.track.site
    if track.is_pop_or_recursion:
        is_walled_in = track.hits <= HITS_AT_A_CLOSED_START and bool(site.loop or track.depths)
        has_begun = doubt_of(fit) != Doubt.UNSTARTED
        return "" if has_begun or is_walled_in else WHY_NOT_FIRST[Doubt.UNSTARTED]
    if fit.jumps or len(set(fit.cells)) < 3:
        return "it pops nothing, and its cells are too few or too far apart"
    if fit.fault is not None:
        is_walker = all(math.dist(a, b) == 1 for a, b in pairwise(fit.cells))
        if not is_walker:
            return "it pops nothing, and its cells leave the floor"
    return why_no_guess(fit, tracks, fitted)


def is_a_broken_search(fit: Fit, samples: list[Sample]) -> bool:
    """It may get nowhere. But it has a frontier, or looks for a goal, or never ends."""
    track = fit.track
    if track.is_pop_or_recursion or not track.site.is_in_a_while or not fit.walls:
        return False
    return began_in_its_frontier(fit) or not track.is_over or seeks_a_goal(fit, samples)


def began_in_its_frontier(fit: Fit) -> bool:
    """A loop may also name a pair that never waited there, such as its goal."""
    log = fit.track.frontier
    if not (log and log.items):
        return False
    _arrival, *numbers = log.items[0]
    return set(fit.pairs[0]) <= set(numbers)


def why_no_guess(fit: Fit, tracks: list[Track], fitted: set[Track]) -> str:
    track, site = fit.track, fit.track.site
    if sum(other.site is site for other in tracks) > MOST_RUNS_OF_A_GUESS:
        return "its loop runs many times, as a helper does"
    if site.loop_is_over_a_list:
        return "it goes through a few values that are written out, as through its neighbors"
    # The pops and recursions that we could not read may be the real search.
    missed = [each for each in tracks if each.is_pop_or_recursion and each not in fitted]
    missed = [each for each in missed if each.hits > FEW_HITS]
    if site.kind != "while" and any(is_inside(track, other) for other in missed):
        return "it goes through the neighbors in a search that we could not read"
    if site.kind != "while" and len(fit.cells) > 2 and is_scan(fit):
        return "it goes through the grid in order"
    earlier = [other for other in missed if other.ended <= track.began]
    if fit.is_one_line and was_found_before(fit, earlier):
        return "it seems to follow a path that had been found before"
    return ""


def is_inside(track: Track, other: Track) -> bool:
    return other.began < track.began < other.ended and other.site.loop != track.site.loop


def is_scan(fit: Fit) -> bool:
    by_columns, by_rows = sorted(fit.cells), sorted(fit.cells, key=lambda cell: cell[::-1])
    may_be_a_walker = fit.is_one_line and not fit.track.site.is_in_an_inner_loop
    return fit.cells in (by_columns, by_rows) and not may_be_a_walker


def was_found_before(fit: Fit, earlier: list[Track]) -> bool:
    """Whether there is a sign that its way had been found by a search that we missed."""
    site = fit.track.site
    if site.kind == "for" and fit.source[0][0] in site.names:
        return True  # it goes through a list of cells
    for grid in fit.track.grids:
        if len(grid.counts) > MOST_SYMBOLS_OF_A_MAZE and len(grid.rows) == len(fit.grid.rows):
            return True  # there is a table of distances
    on_its_way = set(fit.pairs[1:-1])
    for other in earlier:
        if not other.pairs or any(on_its_way <= set(pairs) for pairs in other.pairs.values()):
            return True
    return False


def busy_together(fits: list[Fit]) -> list[list[Fit]]:
    """The sites that were busy at the same time saw the same search."""
    groups: list[list[Fit]] = []
    for fit in sorted(fits, key=lambda fit: fit.track.began):
        if groups and any(fit.track.began <= other.track.ended for other in groups[-1]):
            groups[-1].append(fit)
        else:
            groups.append([fit])
    return groups


def best_view(group: list[Fit]) -> Fit:
    """Of the sites that saw one search, the one that saw the cells as they were visited."""
    fits = [fit for fit in group if not fit.track.is_dropped] or group
    takers = [fit for fit in fits if fit.track.is_pop_or_recursion]
    started = [fit for fit in takers if doubt_of(fit) != Doubt.UNSTARTED]
    taker = min(started, key=doubt_of, default=None)
    guesses = in_the_search_loop([fit for fit in fits if fit not in takers])
    if not guesses:
        return taker or fits[0]
    guess = best_guess(guesses)
    if taker and not (taker.track.takes and sees_more(guess, taker)):
        return taker
    ran_dry_first = takers and takers[0].track.ran_dry and takers[0].track.began < guess.track.began
    if takers and not taker and (guess.is_in_a_wall or ran_dry_first):
        return takers[0]  # it never left its start, and the guess saw only where it looked
    # A line that names the cell tells more than the header of its loop.
    lines = [fit for fit in guesses if fit.track.site.kind == "statement"]
    return next((fit for fit in lines if fit.order == guess.order), guess)


def in_the_search_loop(guesses: list[Fit]) -> list[Fit]:
    """That is the outermost. A loop in it that begins elsewhere goes through neighbors."""
    if not guesses:
        return []
    outermost, *rest = guesses
    loop, start = outermost.track.site.loop, outermost.cells[0]
    rest = [fit for fit in rest if fit.track.site.loop == loop or fit.cells[0] == start]
    # Where a `for` goes through a whole level, the header of its `while` sees only one cell of it.
    levels = [fit for fit in rest if fit.track.site.kind == "for" and fit.cells[0] == start]
    sees_less = any(set(outermost.order) < set(level.order) for level in levels)
    return rest if sees_less and outermost.track.site.kind == "while" else [outermost, *rest]


def best_guess(guesses: list[Fit]) -> Fit:
    """The one that saw the most cells, unless those are only what a walker looked at."""
    guesses = sorted(guesses, key=lambda fit: -len(fit.order))
    for fit in guesses:
        in_sight = set(fit.order).union(*map(around, fit.order)) if fit.is_walk else set()
        if in_sight.issuperset(guesses[0].order) and fit.track.began <= guesses[0].track.began:
            return fit
    return guesses[0]


def sees_more(guess: Fit, take: Fit) -> bool:
    """Whether a guess saw visits that the pop missed."""
    is_fuller = set(guess.order) > set(take.order)
    has_same_start = guess.order[0] == take.order[0]
    if guess.track.began < take.track.began and not has_same_start:
        # A backtracker pops only at dead ends, and some searches only after their first cell.
        return is_fuller or (guess.is_walk and len(guess.order) >= len(take.order))
    if guess.source == take.source and guess.order[:-1] == take.order:
        return True  # it peeked at the goal, and stopped before it popped
    walks_on = guess.track.site.kind == "while" and guess.track.site.is_in_an_inner_loop
    return walks_on and is_fuller and has_same_start
