"""Whether a number is the length of its path, or counts something else."""

from collections import Counter
from functools import cached_property
from itertools import pairwise

from mazerun.homework.judge.answers import Source
from mazerun.homework.judge.claims import LAST_VISITS, Claim, mostly, places_in
from mazerun.homework.judge.trials import Trial
from mazerun.homework.reading import AS_A_NUMBER, Answer


class NumberClaim(Claim):
    def number_in(self, trial: Trial) -> float:
        return trial.reading.claims[self.place][self.way].length or 0

    def excess_in(self, trial: Trial) -> float:
        """Over the fewest moves."""
        return self.number_in(trial) - (trial.fewest or 0)

    @cached_property
    def length_over_moves(self) -> int:
        """1 if it counts the cells of a path, and 0 if it counts the moves."""
        excesses = Counter(map(self.excess_in, self.controls))
        return 1 if excesses[1] > excesses[0] else 0

    def is_right_in(self, trial: Trial) -> bool:
        return trial.is_best_length(self.number_in(trial) - self.length_over_moves)

    @cached_property
    def right_trials(self) -> int:
        return sum(map(self.is_right_in, self.trials))

    @property
    def is_all_that_a_function_returns(self) -> bool:
        return all(not trial.is_script and len(trial.reading.claims) == 1 for trial in self.trials)

    @property
    def follows_its_visits(self) -> bool:
        over_visits = {self.number_in(trial) - len(set(trial.cells)) for trial in self.trials}
        over_steps = {self.number_in(trial) - len(trial.cells) for trial in self.trials}
        has_steps = len(self.trials) > 1 and any(trial.cells for trial in self.trials)
        return has_steps and 1 in (len(over_visits), len(over_steps))

    @property
    def is_never_below_its_visits(self) -> bool:
        """As a count of the cells that it added, or that it looked at."""
        return all(self.number_in(each) >= len(each.visits) - LAST_VISITS for each in self.trials)

    @property
    def counts_its_paths(self) -> bool:
        arrivals = [trial.reading.search.arrivals for trial in self.trials if trial.reading.search]
        return arrivals == [answer.length for answer in self.answers] and max(arrivals) > 1

    @property
    def is_called_a_plain_length(self) -> bool:
        """A cost may have other units, and so may any number about a grid of costs."""
        has_costs = any(trial.reading.terrain != "plain" for trial in self.trials)
        is_called_more = self.is_called("cost") or self.is_called("visits")
        return self.is_called("length") and not (is_called_more or has_costs)

    @property
    def is_a_wrong_length(self) -> bool:
        """Whether it is called a length and goes by the length alone, though it is never right."""
        if not self.is_called_a_plain_length:
            return False
        points = sorted({(trial.fewest or 0, self.excess_in(trial)) for trial in self.controls})
        if all(moves + excess <= 0 < moves for moves, excess in points):
            return True
        if len(points) < 2 or len({moves for moves, _ in points}) < len(points):
            return False
        slopes = {(b - a) / (y - x) for (x, a), (y, b) in pairwise(points)}
        # It grows by 1 or 2 for each move. To count the cells between its ends is no fault.
        return slopes in ({0}, {1}) and points[0][1] != -1 and not self.follows_its_visits

    @property
    def is_off_by_a_constant(self) -> bool:
        return len(self.controls) > 2 and len(set(map(self.excess_in, self.controls))) == 1

    @cached_property
    def is_established(self) -> bool:
        """Whether the runs show that this is the length of its path."""
        if self.is_constant or not mostly(self.controls, self.is_right_in):
            return False
        if len(self.trials) == 1:
            return self.is_called("length") or not self.is_called("visits")
        return self.right_trials == len(self.trials) or not self.follows_its_visits


def number_claims(trials: list[Trial]) -> list[NumberClaim]:
    claims = []
    for place in places_in(trials):
        source = Source(place, AS_A_NUMBER)
        giving = [t for t in trials if (source.given_in(t.reading) or Answer()).kind == "length"]
        if giving:
            claims.append(NumberClaim(place, AS_A_NUMBER, giving))
    return claims
