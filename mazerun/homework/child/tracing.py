"""Trace one run. In a long one, choose the search early, and from then on read only that."""

from collections.abc import Callable

from mazerun.core.run.run import guest_step_limit
from mazerun.homework.infer.search.choosing import Choice, Doubt, choose, doubt_of
from mazerun.homework.infer.search.fit import CLOSE_LOOK, Fit
from mazerun.homework.record.recorder import Recorder
from mazerun.homework.record.tracer import Tracer
from mazerun.homework.record.tracks import Hints, Track

HITS_BEFORE_CHOOSING = 500
HITS_A_STEP = 5  # a search may look at four walls for each cell that it visits
MOST_HITS = 2_000_000  # this keeps the record small, whatever the program does


class Tracing:
    def __init__(self, hints: Hints, at_limit: Callable[[], None]) -> None:
        self.hints, self.at_limit = hints, at_limit
        self.leader: Fit | None = None  # the search, once a long one has been chosen
        self.reasons: dict[Track, str] = {}  # for the latest choice
        first_review = self._most_hits(0) if hints.binding else HITS_BEFORE_CHOOSING
        self.recorder = Recorder(hints, first_review, self._review)
        self.tracer = Tracer(self.recorder)

    def raise_any_error(self) -> None:
        """One of the tracer's own. Whoever reports the run tells it as ours."""
        if self.tracer.error:
            raise self.tracer.error

    def choice(self) -> Choice | None:
        choice, self.reasons = choose(
            self.recorder.tracks[:], self.recorder.samples[:], self.hints, self.leader
        )
        return choice

    def finish(self) -> None:
        self.tracer.stop()
        self.recorder.close()

    def _review(self, track: Track) -> None:
        if self.hints.binding or track.hits > HITS_BEFORE_CHOOSING:
            return self.at_limit()
        if self._is_settled() and not (track.is_pop_or_recursion or track.key == self.hints.wanted):
            return self.recorder.drop(track)
        choice = self.choice()
        if not (choice and choice.fit.track is track):
            return self.recorder.drop(track)
        self.leader = fit = choice.fit
        track.pairs = {fit.source: track.pairs[fit.source]}
        # Its size will do, unless it holds walls too, which we do not count.
        if track.frontier and not self.hints.is_shown and all(map(fit.is_floor, fit.queued)):
            track.frontier.most_looks = CLOSE_LOOK
        track.review_at = self._most_hits(fit.grid.counts.total())

    def _is_settled(self) -> bool:
        """Whether no guess can take the leader's place."""
        if not (self.leader and self.leader.track.is_pop_or_recursion):
            return False
        return doubt_of(self.leader) == Doubt.SURE

    def _most_hits(self, cells: int) -> int:
        steps = guest_step_limit(cells) if self.hints.max_steps is None else self.hints.max_steps
        return max(min(HITS_A_STEP * steps, MOST_HITS), HITS_BEFORE_CHOOSING) + 1
