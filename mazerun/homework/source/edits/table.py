"""The slips that students make, the commonest first. Each has a rule that would mend it."""

from typing import NamedTuple

from mazerun.homework.source.edits import containers, expressions, names, statements
from mazerun.homework.source.edits.expressions import Rule, swap


class Slip(NamedTuple):
    rule: Rule
    question: str  # {0} and {1} stand for the parts that change
    comes_in_twos: bool = False  # it is often made for the row and again for the column


RIGHT_END = "Is this the correct end of the list or the queue?"
RIGHT_WAY = "When should this test be true, and when false?"
RIGHT_NAME = "Is `{0}` the correct name here?"
RIGHT_CELL = "Is this the correct cell here?"
EVERY_PART = "Must every part of this test be true, or only one?"
WHOLE_CELL = "Does this put in the cell, or its two numbers?"
GO_ON = "Should the loop stop here, or go on?"
WHEN_EQUAL = "What should happen when the two sides of `{0}` are equal?"

COMMON = [
    Slip(swap(".appendleft -> .append"), RIGHT_END),
    Slip(swap(".pop() -> .popleft()", ".pop() -> .pop(0)"), RIGHT_END),
    Slip(swap(".popleft() -> .pop()", ".pop(0) -> .pop()"), RIGHT_END),
    Slip(containers.as_a_heap, "Does this keep the heap in order?"),
    Slip(containers.fourth_direction, "Are all the directions here?"),
    Slip(containers.whole_cell, WHOLE_CELL),
    Slip(swap(".extend -> .append", ".update -> .add"), WHOLE_CELL),
    Slip(statements.call_it, "Does this line call the function?"),
    Slip(statements.yield_from, "This call only makes a generator. What runs it?"),
    Slip(names.partner_for_a_twin, RIGHT_NAME),
    Slip(swap("< -> <=", "<= -> <", "> -> >=", ">= -> >"), WHEN_EQUAL, comes_in_twos=True),
    Slip(swap("== -> !=", "!= -> ==", "in -> not in", "not in -> in"), RIGHT_WAY),
    Slip(swap("< -> >", "> -> <", "<= -> >=", ">= -> <="), RIGHT_WAY),
    Slip(swap("is -> is not", "is not -> is"), RIGHT_WAY),
    Slip(expressions.opposite_test, RIGHT_WAY),
    Slip(swap("and -> or", "or -> and"), EVERY_PART),
    Slip(expressions.every_and_or, EVERY_PART),
    Slip(swap("break -> continue", "continue -> break"), GO_ON),
    Slip(swap("pass -> continue"), "What does `pass` do? Which line runs next?"),
    Slip(
        statements.other_indent, "Is this line in the correct block? Look at the spaces before it."
    ),
    Slip(swap("return -> continue", "return False -> continue", "return None -> continue"), GO_ON),
    Slip(statements.used_result, "What happens to the result of this?"),
    Slip(statements.later_return, "What should happen if this call finds no path?"),
    Slip(statements.own_if, "Should this be tried only when the test above is false?"),
    Slip(expressions.lower_bound, "Can this index be below 0?", comes_in_twos=True),
    Slip(expressions.distance, "Can this distance be below 0?", comes_in_twos=True),
    Slip(swap("True -> False", "False -> True"), "Is `{0}` the correct value here?"),
    Slip(swap("return -> return True"), "What does this line return?"),
    Slip(swap("+ -> -", "- -> +", "+= -> -=", "-= -> +=", "* -> +"), "Is `{0}` the correct sign?"),
    Slip(swap("min -> max", "max -> min"), "Do you want the lowest, or the highest?"),
    Slip(expressions.other_side, "Is this the number of rows, or of columns?"),
    Slip(names.exchange, "Are `{0}` and `{1}` in the correct order?"),
    Slip(expressions.other_number, "Is `{0}` the correct number?"),
    Slip(expressions.other_axis, "Is this the row, or the column?"),
    Slip(expressions.without_a_term, "Does every part of `{0}` belong here?", comes_in_twos=True),
    Slip(names.its_partner, RIGHT_NAME),
]
RARE = [
    Slip(expressions.upper_bound, "Can this index be too large?"),
    Slip(containers.as_a_tuple, "Is this a list or a tuple? A list never equals a tuple."),
    Slip(containers.in_a_list, "Is this a list of cells, or one cell?"),
    Slip(swap("is -> ==", "is not -> !="), "Must these be the same object, or only equal?"),
    Slip(swap(".reverse() -> [::-1]"), "What does `.reverse()` return?"),
    Slip(containers.own_copy, "Is this a new list, or the same one again?"),
    Slip(expressions.one_more_or_less, "Is `{0}` one too small, or one too large?"),
    Slip(names.other_pair, RIGHT_CELL),
    Slip(names.any_other_name, RIGHT_NAME),
    Slip(swap("if -> while"), "Should this happen once, or again and again?"),
    Slip(names.pair_for_a_name, RIGHT_CELL),
    Slip(names.with_another_term, "Should something be added to `{0}`?"),
]
