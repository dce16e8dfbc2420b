"""Which rule keeps a word in a dictionary or out of it, and whether a book may print it."""

from pathlib import Path

from ladderpress.base.errors import LadderError, listed
from ladderpress.words import scowl, store
from ladderpress.words.catalogue import (
    DEFAULT_DICTIONARY,
    POOPLE,
    POOPLE_LENGTH,
    dictionaries_with,
    is_dictionary_name,
    open_dictionary,
)
from ladderpress.words.dictionary import Dictionary
from ladderpress.words.filters import DICTIONARY_RULES, ON_REQUEST, PRINT_RULES, Rule
from ladderpress.words.lists import ListOptions, read_word_list
from ladderpress.words.lists.sifting import REASONS, flaw
from ladderpress.words.vocabulary import VOCABULARIES, vocabulary_words


def explain(typed: str, name_or_path: str) -> list[str]:
    """Sentences about one word, the verdict first."""
    dictionary = open_dictionary(name_or_path)
    word = dictionary.spelt(typed)
    if not word:
        raise LadderError("The word is empty. Give one, as in `ladder words why wench`.")
    verdict = "is in" if word in dictionary else "is not in"
    shown = dictionary.shown(word)
    sentences = [f"{shown} {verdict} {dictionary.name}: {_cause(word, dictionary, name_or_path)}."]
    if word in dictionary:
        sentences.append(_printing(word, dictionary))
    elif others := list(dictionaries_with(typed)):
        sentences.append(f"It is in {listed(others, 'and')}.")
    return sentences


def _cause(word: str, dictionary: Dictionary, name_or_path: str) -> str:
    if reason := flaw(word):
        return f"the rule '{reason}' drops every entry {REASONS[reason]}"
    name = dictionary.name if is_dictionary_name(name_or_path) else None
    if name == POOPLE and len(word) != POOPLE_LENGTH:
        cause = _shipped_cause(word, scowl.CUTS[DEFAULT_DICTIONARY])
        return f"at this length it is the same as {DEFAULT_DICTIONARY}, and {cause}"
    if name in scowl.CUTS:
        return _shipped_cause(word, scowl.CUTS[name])
    if word in dictionary:
        return "the list has it, and an own list is the rulebook"
    if name:
        dropped = store.load(name).dropped()
    else:
        dropped = read_word_list(Path(name_or_path).expanduser(), ListOptions())[0].optional_words()
    for reason, words in dropped.items():
        if word in words:
            return f"the rule '{reason}' dropped it, as it is {REASONS.get(reason, reason)}"
    return "the list does not have it"


def _shipped_cause(word: str, cut: scowl.Cut) -> str:
    if rule := _first_rule(word, DICTIONARY_RULES):
        return f"the rule '{rule.name}' removes it, because {rule.meaning}"
    size = scowl.sizes(len(word), cut.spelling).get(word)
    if size is not None and size <= cut.size:
        return (
            f"SCOWL has it at size {size}, within the limit of {cut.size}, and no rule removes it"
        )
    if size is not None:
        return f"SCOWL has it only at size {size}, past this dictionary's limit of {cut.size}"
    if word in scowl.sizes(len(word)):
        return "SCOWL has it only as another country's spelling or as a variant"
    return (
        "it is not among SCOWL's ordinary words up to size 80, "
        "which leave out proper names, abbreviations and accented words"
    )


def _printing(word: str, dictionary: Dictionary) -> str:
    if rule := _first_rule(word, PRINT_RULES):
        return f"No book prints it: the rule '{rule.name}' applies, because {rule.meaning}."
    if word in ON_REQUEST.words:
        return f"The rule '{ON_REQUEST.name}' applies: {ON_REQUEST.meaning}."
    names = [name for name in VOCABULARIES if word in vocabulary_words(dictionary, name, len(word))]
    return f"A book may print it with the vocabulary {listed(names)}."


def _first_rule(word: str, rules: tuple[Rule, ...]) -> Rule | None:
    return next((rule for rule in rules if word in rule.words), None)
