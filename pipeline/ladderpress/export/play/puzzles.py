"""What the page's scripts are told: boxes, marks, clues and words, and no kind of puzzle."""

from itertools import chain
from typing import Any

from msgspec.structs import replace

from ladderpress.base.progress import Reporter
from ladderpress.export.svg import picture_svg
from ladderpress.kinds.view import View
from ladderpress.picking.lexicon import lexicon_of
from ladderpress.record.model import BookRecord, Clue
from ladderpress.showing.sheets import label_of
from ladderpress.showing.view import view_of
from ladderpress.showing.wording import Wording
from ladderpress.words.dictionary import Dictionary


class Playable:
    def __init__(self, record: BookRecord, dictionary: Dictionary, say: Wording) -> None:
        self._record, self._say = record, say
        self._views = [view_of(puzzle, say) for puzzle in record.puzzles]
        # A player may use any word of the dictionary, so a hint may need any.
        settings = replace(record.settings, vocabulary="full")
        self._lexicon = lexicon_of(dictionary, settings, (), record.own_clues, Reporter())
        self.language = self._voice(settings.language)
        self.word_language = self._voice(self._lexicon.language.code)
        self.has_stock_hints = False
        self._pictures: dict[str, int] = {}  # by number, since a name is an answer
        self.puzzles = [self._puzzle(view) for view in self._views]

    def words(self) -> dict[str, Any]:
        """The words as long as some open blank that have a neighbour, the most familiar first.

        One that is unfit to print is legal too. It travels as numbers, and no hint offers it.
        """
        dictionary, language = self._lexicon.dictionary, self._lexicon.language
        needs = {
            (view.puzzle.rules, len(rung.boxes))
            for view in self._views
            for at, rung in enumerate(view.rungs)
            if not rung.is_end and not _fixed_by(view, at)
        }
        words = set(
            chain.from_iterable(
                filter(dictionary.graph(rules).__getitem__, dictionary.words(length))
                for rules, length in needs
            )
        )
        fit = {word for word in words if word in self._lexicon.printable(len(word))}
        return {
            "words": " ".join(sorted(fit, key=lambda word: (language.rarity(word), word))),
            "unspoken": [".".join(str(ord(each)) for each in word) for word in sorted(words - fit)],
        }

    def pictures(self) -> list[dict[str, str]]:
        """Each once, however many rungs show it."""
        pictures = (self._record.pictures[name] for name in self._pictures)
        return [{"alt": self._say.alt(each), "svg": picture_svg(each)} for each in pictures]

    def _puzzle(self, view: View) -> dict[str, Any]:
        puzzle, record, say = view.puzzle, self._record, self._say
        rungs = [
            _present(
                word=word,
                boxes=None if rung.boxes == word else rung.boxes,
                shown=rung.shown,
                mark=rung.marked and rung.step and (rung.step.place, len(rung.step.new)),
                shuffled=rung.marked and rung.step and rung.step.move == "rearrange",
                clue=self._clue(rung.clue, [word]),
                shaded=rung.shaded,
                instruction=rung.instruction,
                fixedBy=_fixed_by(view, at),
            )
            for at, (word, rung) in enumerate(zip(puzzle.ladder, view.rungs, strict=True))
        ]
        section = record.settings.section[puzzle.section - 1].title or view.heading
        sheet = label_of(puzzle.sheet, record, say).code
        return _present(
            number=puzzle.number,
            date=puzzle.date and str(puzzle.date),
            name=view.date or say("play_puzzle", number=view.number),
            group=say.date(puzzle.date, "dated_month") if puzzle.date else sheet or section,
            caption=view.caption,
            facts=list(filter(None, (view.grade and say(view.grade), view.steps))),
            rules=" ".join(view.rules),
            moves=puzzle.rules.moves,
            movesText=say.moves(puzzle.rules),
            rungs=rungs,
            looseClues=[self._clue(clue, puzzle.ladder) for clue in view.loose_clues],
            bank=view.bank,
            writeIn=view.write_in and view.write_in.label,
            message=view.message
            and {
                "label": view.message.label,
                "lengths": list(map(len, view.message.words)),
                "of": f"{puzzle.section} {sheet}",
            },
            hints=self._hints(view),
        )

    def _clue(self, clue: Clue, words: list[str]) -> dict[str, Any]:
        """A stock clue is in its word's language, which need not be the page's."""
        is_foreign = self.word_language != self.language and any(
            clue.text in bank
            for word in words
            for bank in self._lexicon.language.clues(word, for_children=False)
        )
        number = clue.picture and self._pictures.setdefault(clue.picture, len(self._pictures) + 1)
        return _present(text=clue.text, picture=number, language=is_foreign and self.word_language)

    def _hints(self, view: View) -> dict[str, str]:
        """For each word of the key and of its other answers, a clue that is not beside its rung."""
        puzzle, hints = view.puzzle, {}
        beside = {rung.clue.text for rung in view.rungs}
        blanks = [at for at, rung in enumerate(view.rungs) if not rung.is_end]
        for word in (each[at] for each in (puzzle.ladder, *puzzle.alternatives) for at in blanks):
            own = [puzzle.clue_of.get(word), self._record.own_clues.get(word)]
            stock = self._lexicon.clues(word) if self.word_language == self.language else []
            if clue := next((c for c in (*own, *stock) if c and c not in beside), None):
                hints[word] = clue
                self.has_stock_hints |= clue not in own
        return hints

    def _voice(self, language: str) -> str:
        """English is read in the accent of the book's spelling."""
        code = language.replace("_", "-").split("-")[0].lower()
        accent = {"us": "en-US", "uk": "en-GB"}[self._record.settings.spelt_as]
        own = self._record.settings.language
        return accent if code == "en" else own if own.lower().startswith(code) else code


def _present(**values: Any) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value}


def _fixed_by(view: View, at: int) -> str | None:
    """What leaves a blank only one word. Sounds cannot be judged from a list of spellings."""
    rung, word = view.rungs[at], view.puzzle.ladder[at]
    if rung.is_end:
        return None
    if rung.instruction or not isinstance(rung.boxes, str):
        return "instruction"
    return "clue" if rung.clue or (view.loose_clues and view.puzzle.clue_of.get(word)) else None
