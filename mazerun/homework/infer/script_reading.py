"""Put together what a script's record shows: its maze, its goal, its steps and its answer."""

import math
from collections import Counter
from dataclasses import replace
from itertools import islice
from typing import Literal

from mazerun.core.maze.model import Cell, Maze
from mazerun.core.maze.paths import is_joined
from mazerun.core.run.run import guest_step_limit
from mazerun.core.words import counted, listed
from mazerun.homework.infer.answers.leftovers import path_left_behind
from mazerun.homework.infer.answers.places import claims_of
from mazerun.homework.infer.candidates import line_flag
from mazerun.homework.infer.search import arrival
from mazerun.homework.infer.search.choosing import Choice
from mazerun.homework.infer.search.fit import Fit
from mazerun.homework.infer.search.goals import (
    Goal,
    flagged_goal,
    gap_as_goal,
    goal_of,
    stand_in_goal,
)
from mazerun.homework.infer.search.own_maze import basis_of_maze, maze_of, terrain_of, with_floor_at
from mazerun.homework.infer.search.replay import packed, steps_of, tries_each_path_once
from mazerun.homework.reading import (
    AS_WORDS,
    Claims,
    KnownSearch,
    Reading,
    Search,
    guessed,
    sure,
)
from mazerun.homework.record.tracks import Record, Track
from mazerun.homework.source.files import class_at


def read_script(record: Record, choice: Choice, planted: Maze | None) -> tuple[Reading, int | None]:
    """The reading, and the step limit if its steps were cut there. A bad --goal is a MazeError."""
    fit = choice.fit
    maze, goal, claims = maze_goal_and_claims(record, choice, planted)
    search = search_of(record, choice, maze, is_planted=planted is not None)
    limit = record.hints.max_steps
    if limit is None:
        limit = guest_step_limit(len(maze.costs))
    has_ended = (search.is_over or not record.failure) and not fit.track.is_unfinished
    needs_frontier = record.hints.is_shown or planted is None  # `watch --json` gives its peak
    steps = steps_of(fit, has_ended and not search.has_arrived, needs_frontier)
    replay = packed(islice(steps, limit) if search.is_cut_short else steps, limit)
    reading = Reading(
        "script",
        replace(maze, notes=(*maze.notes, *notes_on_the_choice(record, choice, maze))),
        basis_of_maze(fit, record.hints, is_planted=planted is not None),
        goal.basis if goal else None,
        traced=replay.cells,
        locations=[search.location],
        claims=claims,
        failure=record.failure,
        replay=replay.batches,
        search=search._replace(how_it_was_watched=how_it_was_watched(record, fit)),
        is_own_maze=planted is None,
        terrain=terrain_of(fit, maze),
    )
    hangs = record.failure is not None and record.failure.cause in ("time", "memory")
    return reading, limit if replay.is_cut and not (hangs and fit.track.is_unfinished) else None


def maze_goal_and_claims(
    record: Record, choice: Choice, planted: Maze | None
) -> tuple[Maze, Goal | None, Claims]:
    """These depend on each other: what it gives is read by its goal, and may put that in doubt."""
    fit, until = choice.fit, choice.until
    bare = planted or maze_of(fit)  # its goal is still to be found
    if goal := find_goal(record, choice, bare, is_planted=planted is not None):
        maze = replace(bare, goals=goal.cells)
        claims = claims_of(record, fit, maze, until)
        if planted:
            return maze, goal, claims
        if stops_at_a_walled_goal(fit, maze, claims):
            maze = with_floor_at(maze, maze.goals[0])
            claims = claims_of(record, fit, maze, until)
        is_beyond_doubt = goal.basis.is_sure and maze.contains(goal.cells[0])
        if is_beyond_doubt or not is_content_elsewhere(fit, maze, claims):
            return maze, goal, claims
    if goal := gap_as_goal(fit, bare):
        maze = replace(bare, goals=goal.cells)
        return maze, goal, claims_of(record, fit, maze, until)
    stand_in, how = stand_in_goal(fit, bare)
    claims = claims_of(record, fit, replace(bare, goals=(stand_in,)), until)
    if (end := end_of_a_path(claims, bare)) and end != stand_in:
        stand_in, how = end, "where its path ends"
    note = f"Assumed goal {bare.named(stand_in)}, {how}: see --goal."
    maze = replace(bare, goals=(stand_in,), notes=(*bare.notes, note))
    return maze, None, claims_of(record, fit, maze, until)


def end_of_a_path(claims: Claims, maze: Maze) -> Cell | None:
    """The far end of the last list that it gave, if that joins its start to some cell."""
    for ways in reversed(claims.values()):
        for answer in ways.values():
            cells = answer.path or []
            is_a_list = answer.basis.is_sure and not (answer.is_picture or answer.is_on_the_way)
            if (
                is_a_list
                and len(cells) > 2
                and maze.start in (cells[0], cells[-1])
                and is_joined(maze, cells)
            ):
                return cells[-1] if cells[0] == maze.start else cells[0]
    return None


def says_no(claims: Claims) -> bool:
    return any(ways[AS_WORDS].kind == "no" for ways in claims.values() if AS_WORDS in ways)


def find_goal(record: Record, choice: Choice, maze: Maze, is_planted: bool) -> Goal | None:
    fit = choice.fit
    if record.hints.goals:
        return flagged_goal(fit, maze, record.hints.goals)
    if fit.grid.maze:
        return Goal(tuple(maze.goals), sure("the maze file has it"))
    if choice.partner:
        return Goal((choice.partner.cells[0],), sure("the other half of its search begins there"))
    goal = goal_of(fit, maze, record.samples, choice.until)
    # A short run may end before it tests any cell. Then nothing says that its goal has moved.
    if is_planted and not (goal and goal.basis.is_sure):
        return Goal(tuple(maze.goals), sure("it is the goal of its own maze"))
    return goal


def stops_at_a_walled_goal(fit: Fit, maze: Maze, claims: Claims) -> bool:
    """Some scripts test for the goal before they test for a wall. Their goal is floor."""
    goal = maze.goals[0]
    if maze.is_open(goal) or not maze.contains(goal) or says_no(claims):
        return False
    return math.dist(fit.cells[-1], goal) < 2 and arrival.stopped_early(fit)


def is_content_elsewhere(fit: Fit, maze: Maze, claims: Claims) -> bool:
    """Whether it stopped by choice, and not at what we took for its goal."""
    is_content = not says_no(claims) and arrival.stopped_early(fit)
    return is_content and not arrival.has_arrived(fit, maze)


def search_of(record: Record, choice: Choice, maze: Maze, is_planted: bool) -> Search:
    fit, partner = choice.fit, choice.partner
    track, site = fit.track, fit.track.site
    basis = guessed("nothing is popped there, but its cells grow as those of a search do")
    if track.is_pop_or_recursion:
        basis = sure("it takes from a container" if track.takes else "it calls itself for a cell")
    have_met = partner is not None and arrival.have_met(fit, partner, maze)
    left_behind = None if is_planted else path_left_behind(record, fit, maze, choice.until)
    return Search(
        location=site.location,
        known=known_search(track, record),
        basis=basis,
        shape="two halves" if partner else shape_of(fit),
        moves=moves_of(fit),
        ways=arrival.ways_seen(fit),
        has_arrived=have_met or arrival.has_arrived(fit, maze),
        trail=left_behind or arrival.trail_of(fit, maze),
        is_over=track.is_over,
        is_ending_unseen=is_ending_unseen(record),
        arrivals=sum(cell in maze.goals for cell in fit.cells),
        shares_its_output=any(shares_output(record, fit, other) for other in choice.others),
        is_one_of_many=is_one_of_many(track, record),
        others=[
            known_search(other.track, record)
            for other in choice.others
            if other.track.site is not site or other.grid.rows == fit.grid.rows
        ],
        is_cut_short=is_cut_short(record, fit, maze),
    )


def is_one_of_many(track: Track, record: Record) -> bool:
    searches = [each for each in record.tracks if each.site is track.site]
    return track.is_pop_or_recursion and track.is_over and len(searches) > 1


def is_ending_unseen(record: Record) -> bool:
    is_stopped = record.failure is not None and record.failure.cause != "raise"
    return is_stopped or any(line.number > 0 for line in record.printed[:1])


def shares_output(record: Record, fit: Fit, other: Fit) -> bool:
    """If nothing was printed between two searches, what comes later may be about either."""
    first, second = sorted((fit.track, other.track), key=lambda track: track.began)
    return not record.printed_between(first.last_hit, second.began)


def known_search(track: Track, record: Record) -> KnownSearch:
    own, *callers = track.callers
    names = own, class_at(track.site.file, track.site.lines[0]), *callers
    return KnownSearch(track.key, line_flag(track, record), names, track.is_pop_or_recursion)


def shape_of(fit: Fit) -> Literal["plain", "walker", "rounds"]:
    track = fit.track
    if track.restarts:
        return "rounds"
    has_stack = track.frontier is not None and max(track.frontier.sizes) > 1
    if track.is_pop_or_recursion or has_stack or not fit.is_walk:
        return "plain"
    return "walker"


def moves_of(fit: Fit) -> Literal["sides", "diagonal", "jumps"]:
    if fit.jumps:
        return "jumps"
    return "diagonal" if arrival.moves_diagonally(fit) else "sides"


def is_cut_short(record: Record, fit: Fit, maze: Maze) -> bool:
    """Whether it tried all paths to the end, and has more steps than may be shown."""
    track = fit.track
    if record.hints.max_steps is not None or (record.failure and not track.is_over):
        return False
    is_long = track.hits > guest_step_limit(len(maze.costs))
    return (track.is_unfinished or is_long) and tries_each_path_once(fit)


def how_it_was_watched(record: Record, fit: Fit) -> str:
    location = fit.track.site.location
    place = location.place if location.part else f"line {line_flag(fit.track, record)}"
    order = "(row, column)" if fit.row_first else "(column, row)"
    return f"Watched {place} on `{fit.grid.name}`, with cells as {order}."


def notes_on_the_choice(record: Record, choice: Choice, maze: Maze) -> list[str]:
    notes = ["Cells are counted from 1 in your code, and from 0 here."] if choice.fit.origin else []
    own_line = line_flag(choice.fit.track, record)
    lines = Counter(line_flag(other.track, record) for other in choice.others)
    if again := lines.pop(own_line, 0):
        notes.append(f"That line searches {counted(again + 1, 'time')}; this is the first.")
    if lines:
        notes.append(f"It searches again: see {listed([f'--line {line}' for line in lines])}.")
    if choice.partner:
        far_end = maze.named(choice.partner.cells[0])
        notes.append(f"It also searches from {far_end}; that half is not shown.")
    return notes
