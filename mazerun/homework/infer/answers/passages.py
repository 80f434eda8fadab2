"""Sort what a program printed by the place in its code that printed it."""

from dataclasses import dataclass, field

from mazerun.homework.infer.answers.words import has_words
from mazerun.homework.record.tracks import PrintedLine, Stack, Track
from mazerun.homework.source.printers import is_conditional, names_at, printer_of


@dataclass
class Passage:
    """The lines that one place ended. If the search went on between them, only the last few."""

    heading: str  # the last line with words above its first
    printed: list[PrintedLine] = field(default_factory=list)
    is_on_the_way: bool = False
    ends_with_a_label: bool = False  # as when it printed an empty string last of all

    @property
    def lines(self) -> list[str]:
        """Without the marks that take no room on a screen."""
        return [line.text.rstrip("\r\n").replace("\ufe0f", "") for line in self.printed]

    @property
    def is_conditional(self) -> bool:
        return any(is_conditional(file, line) for file, line in self.printed[-1].ended_by[:1])

    def names_in_the_code(self) -> str:
        stacks = self.printed[-1].stacks
        return " ".join(names_at(file, line) for stack in stacks for file, line in stack)


def passages_in(lines: list[PrintedLine], search: Track) -> dict[Stack, Passage]:
    """In the order in which they began."""
    passages: dict[Stack, Passage] = {}
    above = ""
    for line in lines:
        if line.text.rstrip("\r\n"):
            printer = printer_of(line.ended_by, search.site)
            if printer not in passages:
                passages[printer] = Passage(above)
            passage = passages[printer]
            began = passage.printed[0].began if passage.printed else line.began
            if began < search.began:  # as after the question of an input()
                began = passage.printed[0].ended if passage.printed else line.ended
            if search.hits_by(began) < search.hits_by(line.ended):
                passage.printed, passage.is_on_the_way = [], True
            passage.printed.append(line)
            if has_words(line.text):
                above = line.text
    for passage in passages.values():
        last = passage.printed[-1]
        passage.ends_with_a_label = last is lines[-1] and last.text.endswith((": \n", ": \r\n"))
    return passages
