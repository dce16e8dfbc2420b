"""The words that a lesson can spell, joined by steps of one sound, and good chains among them."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations, pairwise
from random import Random
from typing import NamedTuple

from ladderpress.graph.rules import Rules
from ladderpress.picking.history import Pair, unordered
from ladderpress.words.lessons import Lesson, held
from ladderpress.words.sounds import BY_SOUND, COT_CAUGHT, Said, sound_step

_LEAST_WALKS, _MOST_WALKS = 6, 80
_VISITS_A_STEP = 12  # a walk's budget for backing out of dead ends
_MOST_VISITS, _VISITS_BACK = 20_000, 600
_SILENT_E = -3  # the cost of HOP to HOPE, the contrast that teaches a split digraph
_PARTS = ("start", "vowel", "end")
_ALIEN_SHARE = 0.4


class Link(NamedTuple):
    """A step. `covers` are the box and the part of the word in which it practises a contrast."""

    part: str
    covers: frozenset[int | str]
    cost: float


class Wear:
    """How often each word and step has been met."""

    def __init__(self, chains: Iterable[Sequence[str]] = ()) -> None:
        self.words: Counter[str] = Counter()
        self.steps: Counter[Pair] = Counter()
        self.starts: set[str] = set()
        for chain in chains:
            self.add(chain)

    def add(self, chain: Sequence[str]) -> None:
        self.starts.add(chain[0])
        self.words.update(chain)
        self.steps.update(unordered(*step) for step in pairwise(chain))


class ChainGraph:
    def __init__(
        self,
        words: Iterable[str],
        aliens: Collection[str],
        lesson: Lesson,
        rules: Rules,
        is_clear: Callable[[str, str], bool],
    ) -> None:
        """A step is left out unless it `is_clear` both ways."""
        self._lesson, self._aliens = lesson, aliens
        self.said = {word: lesson.readings(word)[0] for word in sorted({*words, *aliens})}
        self.links: dict[str, dict[str, Link]] = {word: {} for word in self.said}
        alike = defaultdict(list)
        for word, said in self.said.items():
            for rest in dict.fromkeys(
                [said, *(said[:n] + said[n + 1 :] for n in range(len(said)))]
            ):
                alike[rest].append(word)
        for first, second in (pair for group in alike.values() for pair in combinations(group, 2)):
            link, excuses = _link(self.said[first], self.said[second], rules, lesson.accent)
            if not link or (excuses and lesson.focus.isdisjoint(excuses)):
                continue
            if is_clear(first, second) and is_clear(second, first):
                self.links[first][second] = self.links[second][first] = link
        joined = [word for word, links in self.links.items() if links]
        aims = lesson.focus or lesson.newest
        self._aims = {word: has for word in joined if (has := held(word, self.said[word], aims))}
        self.focused = {*self._aims} if lesson.focus else set()
        wanted = {*(self._aims if lesson.focus else self._aims or joined)}
        wanted = wanted.difference(aliens) or wanted  # a child sets out from a word that they know
        # The first word is printed in its boxes, where HOP reads more easily than h, o-e, p.
        links = (self.links[word].items() for word in wanted if self._is_split(word))
        near = {other for each in links for other, link in each if link.cost == _SILENT_E}
        starts = wanted | near.difference(aliens)
        plain = [word for word in starts if not self._is_split(word)]
        self._starts = sorted(plain if len(plain) > min(2, len(wanted) // 2) else starts)

    def best_chain(
        self, steps: int, wear: Wear, chance: Random, price: Callable[[list[str]], float | None]
    ) -> list[str] | None:
        """The best of some walks. `price` is a further cost, or None for a chain that won't do."""
        best: tuple[tuple[int, int, float], list[str]] | None = None
        # Each chain of a sheet sets out from the new grapheme that the others have practised least.
        met = Counter(box for word in wear.words for box in self._aims.get(word, ()))
        wants = {
            w: min(map(met.__getitem__, self._aims[w])) for w in self._aims.keys() & self._starts
        }
        least = min(wants.values(), default=0)
        fresh = sorted(word for word in wants if wants[word] == least)
        is_spread = len(fresh) < len(wants)
        for walks in range(_MOST_WALKS if len(self.said) > steps and self._starts else 0):
            is_early = is_spread and walks < _LEAST_WALKS * (6 if self._lesson.focus else 2)
            if best and walks >= _LEAST_WALKS and not any(best[0][:2]):
                break
            if best and is_spread and self._lesson.focus and not (is_early or best[0][0]):
                break  # AY ends its words, so its chains would always lose to those of AI
            # In the end, a word that the sheet has met is better than a chain that falls short.
            shunned = wear if walks < _MOST_WALKS // 2 else Wear()
            chain = self._walk((is_early and fresh) or self._starts, steps, shunned, chance)
            if chain and (extra := price(chain)) is not None:
                cost = sum(self._cost(chain[:at], chain[at], wear) for at in range(1, len(chain)))
                cost += 2 * wear.words[chain[0]] + 6 * (chain[0] in wear.starts)
                rank = self.focus_lacking(chain), len(self._unchanged(chain)), cost + extra
                best = min(best or (rank, chain), (rank, chain))
        return best[1] if best else None

    def focus_lacking(self, chain: Sequence[str]) -> int:
        """How many more words would have to hold the focus, to make half."""
        held = len(self.focused.intersection(chain))
        return max(0, (len(chain) + 1) // 2 - held) if self._lesson.focus else 0

    def routes(self, start: str, end: str, steps: int) -> Iterator[list[str]]:
        """Chains of just so many steps, as far as a short search finds them."""
        away, queue = {end: 0}, [end]
        for word in queue:
            for other in self.links.get(word, ()):
                if other not in away:
                    away[other] = away[word] + 1
                    queue.append(other)

        def onward(chain: list[str]) -> list[str]:
            left, wear = steps - len(chain), Wear()
            near = (w for w in self.links[chain[-1]] if away[w] <= left and (w != end or not left))
            return sorted(near, key=lambda word: self._cost(chain, word, wear))

        return _paths(start, steps, onward, _MOST_VISITS) if start in away else iter(())

    def ending_at(self, end: str, steps: int, cost: Callable[[str], int]) -> Iterator[list[str]]:
        """Chains of just so many steps, through the cheapest words first."""

        def back(chain: list[str]) -> list[str]:
            return sorted(self.links[chain[-1]], key=cost)

        paths = _paths(end, steps, back, _VISITS_BACK) if end in self.links else ()
        return (path[::-1] for path in paths)

    def _is_split(self, word: str) -> bool:
        return any("_" in box.grapheme for box in self.said[word])

    def _walk(self, starts: list[str], steps: int, wear: Wear, chance: Random) -> list[str] | None:
        def onward(chain: list[str]) -> list[str]:
            unchanged = self._unchanged(chain)
            fresh = self.focused.difference(chain)
            wants_focus = fresh and len(self.focused) - len(fresh) < (steps + 1) * 0.6

            def appeal(word: str) -> float:
                gain = 1.5 * len(self.links[chain[-1]][word].covers & unchanged)
                if wants_focus:
                    leads_on = not fresh.isdisjoint(self.links[word])
                    gain += 6 * (word in self.focused) + 3 * leads_on
                return self._cost(chain, word, wear) - gain + 2.5 * chance.random()

            return sorted(self.links[chain[-1]], key=appeal)

        start = starts[int(chance.random() * len(starts))]
        return next(_paths(start, steps, onward, steps * _VISITS_A_STEP), None)

    def _cost(self, chain: list[str], word: str, wear: Wear) -> float:
        """A child should meet fresh words and new graphemes, and not guess where the change is."""
        last = chain[-1]
        link = self.links[last][word]
        cost = link.cost + 2 * wear.words[word] + 2 * wear.steps[unordered(last, word)]
        cost += 1.5 * (len(chain) > 1 and self.links[chain[-2]][last].part == link.part)
        if word in self._aliens:
            is_due = sum(each in self._aliens for each in chain) < _ALIEN_SHARE * len(chain)
            cost += -5 if is_due else 8
        return cost - 2.5 * (word in self._aims and not self._lesson.focus)

    def _unchanged(self, chain: Sequence[str]) -> set[int | str]:
        # In two syllables, the ending is what holds the words together.
        size = max(len(self.said[word]) for word in chain)
        boxes = range(size if self._lesson.syllables == 1 else 0)
        covered = (self.links[word][following].covers for word, following in pairwise(chain))
        return {*_PARTS, *boxes}.difference(*covered)


@lru_cache(maxsize=1 << 17)  # a term's lessons have most of their words in common
def _link(before: Said, after: Said, rules: Rules, accent: str) -> tuple[Link | None, Said]:
    """With the boxes of which the lesson must practise one, if the step needs that excuse."""
    if not (step := sound_step(before, after, rules)):
        return None, ()
    changed = [*step.old, *step.new]
    if accent == "us" and {box.sound for box in changed} == COT_CAUGHT:
        return None, ()
    # CAT to CART is one box, but two phonemes to an American. Only a lesson on AR wants it.
    excuses = () if BY_SOUND.step(_phonemes(before), _phonemes(after)) else tuple(changed)
    longer = max(before, after, key=len)
    vowel = next(at for at, box in enumerate(longer) if box.is_vowel)  # the first, of two
    part = _PARTS[(step.place >= vowel) + (step.place > vowel)]
    if step.move == "change":
        is_silent_e = len({box.grapheme.removesuffix("_e") for box in changed}) == 1
        return Link(part, frozenset((part, step.place)), _SILENT_E * is_silent_e), excuses
    # A box beyond the third may be there only by being added.
    covers = (step.place,) if step.place > 2 else ()
    is_plural = part == "end" and step.place == len(longer) - 1 and longer[-1].grapheme == "s"
    return Link(part, frozenset(covers), 0.5 + 2 * is_plural), excuses


def _phonemes(said: Said) -> list[str]:
    """X and QU count as one."""
    return [
        phoneme
        for grapheme, sound in said
        for phoneme in ([sound] if grapheme in ("x", "qu") else sound.split("+"))
    ]


def _paths(
    start: str, steps: int, onward: Callable[[list[str]], list[str]], visits: int
) -> Iterator[list[str]]:
    """Depth first, with no word twice. `onward` gives the next words, best first."""
    stack = [[start]]
    while stack and (visits := visits - 1) >= 0:
        chain = stack.pop()
        if len(chain) > steps:
            yield chain
        else:
            stack += ([*chain, word] for word in reversed(onward(chain)) if word not in chain)
