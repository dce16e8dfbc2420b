"""What a guided ladder tells its solver to do at each step.

>>> from ladderpress.graph.rules import MOVES, Rules
>>> for before, after in ("seed", "see"), ("should", "shout"), ("cling", "climb"):
...     print(instruction(Rules(MOVES).step(before, after), len(before), in_english))
Take away one letter.
Replace the last two letters with one letter.
Change the last two letters.
"""

from collections.abc import Callable

from ladderpress.graph.rules import Step

PHRASES = {
    "do_change": "Change {letters}.",
    "do_replace": "Replace {letters} with {new}.",
    "do_drop": "Take away {letters}.",
    "do_add": "Add {new}.",
    "do_add_first": "Add {new} at the start.",
    "do_add_last": "Add {new} at the end.",
    "do_add_inner": "Add {new} after letter {place}.",
    "do_rearrange": "Rearrange the letters.",
    "letters_1": "one letter",
    "letters_2": "two letters",
    "letters_3": "three letters",
    "letters_first_1": "the first letter",
    "letters_first_2": "the first two letters",
    "letters_first_3": "the first three letters",
    "letters_last_1": "the last letter",
    "letters_last_2": "the last two letters",
    "letters_last_3": "the last three letters",
    "letters_inner_1": "letter {first}",
    "letters_inner_2": "letters {first} and {last}",
    "letters_inner_3": "letters {first} to {last}",
}


def in_english(key: str, **values: object) -> str:
    return PHRASES[key].format(**values)


def place_named(step: Step, length: int) -> str | None:
    """None where the solver must find the place. `length` is that of the word before."""
    place = "inner" if step.place + len(step.old) < length else "last"
    place = place if step.place else "first"
    return place if step.move == "chunk" or (step.move == "change" and place != "inner") else None


def instruction(step: Step, length: int, say: Callable[..., str]) -> str:
    if step.move == "rearrange":
        return say("do_rearrange")
    place, old, new = place_named(step, length), len(step.old), len(step.new)
    where = f"_{place}" if place else ""
    if not old:
        return say(f"do_add{where}", new=say(f"letters_{new}"), place=step.place)
    letters = say(f"letters{where}_{old}", first=step.place + 1, last=step.place + old)
    if new in (0, old):
        return say("do_change" if new else "do_drop", letters=letters)
    return say("do_replace", letters=letters, new=say(f"letters_{new}"))


def obeys(other: str, before: str, step: Step) -> bool:
    """Whether a solver who follows the step's instruction could reach `other`."""
    old, new = len(step.old), len(step.new)
    if other == before or len(other) != len(before) - old + new:
        return False
    if step.move == "rearrange":
        return sorted(other) == sorted(before)
    places = [step.place] if place_named(step, len(before)) else range(len(before) - old + 1)
    return any(
        other[:at] == before[:at] and other[at + new :] == before[at + old :] for at in places
    )
