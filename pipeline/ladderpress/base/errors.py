"""The one error that users see, and the small phrases that messages are made of."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager


class LadderError(Exception):
    """Bad input. The message names the cause and the remedy.

    `setting` is the config key at fault, where one is.
    """

    setting: str | None = None


class Unusable(Exception):
    """Why one word, pair or ladder makes no puzzle. It completes "... cannot be used: "."""


@contextmanager
def blaming(setting: str) -> Iterator[None]:
    try:
        yield
    except LadderError as error:
        error.setting = error.setting or setting
        raise


def did_you_mean(typed: str, choices: Iterable[str]) -> str:
    """A sentence that offers the nearest choice, or nothing.

    >>> did_you_mean("stpes", ["steps", "ties"])
    " Did you mean 'steps'?"
    """
    from difflib import get_close_matches

    nearest = get_close_matches(typed.lower(), list(choices), n=1)
    return f" Did you mean '{nearest[0]}'?" if nearest else ""


def counted(number: int, noun: str) -> str:
    """
    >>> counted(1, "step"), counted(1200, "pair")
    ('1 step', '1,200 pairs')
    """
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listed(items: Iterable[str], joiner: str = "or") -> str:
    """
    >>> listed(["kids", "everyday", "full"])
    'kids, everyday or full'
    """
    *others, last = items
    return f"{', '.join(others)} {joiner} {last}" if others else last


def byte_size(size: float) -> str:
    """
    >>> byte_size(2_500_000)
    '2.5 MB'
    """
    for unit, scale in (("TB", 1e12), ("GB", 1e9), ("MB", 1e6), ("kB", 1e3)):
        if size >= scale:
            return f"{size / scale:,.1f} {unit}"
    return f"{size:.0f} bytes"
