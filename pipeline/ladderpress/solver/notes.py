"""Notes that go beside an answer."""

from ladderpress.words.catalogue import POOPLE, POOPLE_TARGET, dictionary_names


def poople_note(command: str, end: str, dictionary_was_named: bool) -> str | None:
    """`command` is what was asked, such as "solve cold poop"."""
    if dictionary_was_named or end.strip().lower() != POOPLE_TARGET:
        return None
    message = (
        "Playing Poople? The game has its own word list, and over a quarter of its pars differ "
        f"from this dictionary's. Use: ladder {command} --dictionary poople"
    )
    if POOPLE not in dictionary_names():
        message += " (add the list once with: ladder words add poople SOURCE)"
    return message
