"""The puzzle of a pair that the user has named, or what it would need."""

from functools import partial

from ladderpress.base.errors import Unusable, counted, listed
from ladderpress.graph.detour import detours
from ladderpress.graph.rules import Rules
from ladderpress.graph.shortest import cheapest_ladder, shortest_ladders
from ladderpress.graph.wordgraph import Ladder, WordGraph
from ladderpress.kinds import kind_of
from ladderpress.picking.context import PickContext
from ladderpress.picking.key import NAMED_BUDGET, Offer
from ladderpress.picking.lexicon import Lexicon
from ladderpress.record.model import Puzzle
from ladderpress.settings.request import Request
from ladderpress.settings.span import STEPS, Span

_A_WORD_TO_ADD = 1000  # as costly as so many steps


def pair_puzzle(
    context: PickContext,
    request: Request,
    start: str,
    end: str,
    steps: Span | None,
    explains: bool,
) -> Puzzle:
    """At the pair's own steps, or at whatever it takes. `steps` only sizes a detour.

    A pair of the config's with no shortest ladder in the book's words is set as an own ladder.
    """
    lexicon, rules, kind = context.lexicon, request.rules, kind_of(request)
    if "chunk" in rules.moves:
        raise Unusable("a ladder with the move chunk must be written out")
    if len(start) != len(end) and rules.keeps_length:
        raise Unusable("the words have different lengths", "$moves change,add-drop allows that.")
    lexicon.refuse_unusable((start, end), rules)
    if not (proof := shortest_ladders(lexicon.dictionary.graph(rules), start, end)):
        cause = f"no ladder joins them in the dictionary '{lexicon.dictionary.name}'"
        raise Unusable(cause, "A larger $dictionary, or more $moves, may have one.")
    pair = request.pair(start, end, lexicon.dictionary.spelt)
    asked = pair.steps if pair else None
    if proof.steps > (asked or STEPS.most) or (asked or proof.steps) < STEPS.least:
        limit = f"not {asked}" if asked else f"and a puzzle takes {STEPS}"
        raise Unusable(f"it takes {counted(proof.steps, 'step')}, {limit}")
    wanted = Span(asked, asked) if asked else steps if steps and steps.most > proof.steps else STEPS
    offer = Offer(start, end, int(kind.printed_steps(proof.steps, wanted)), proof.steps)
    if asked in (None, offer.steps) and (draft := context.setter.draft(offer, request, True)):
        return context.setter.puzzle(draft.ladder, request)
    if pair and (ladder := _longer(context, request, start, end, asked)):
        return context.setter.puzzle(ladder, request, own=" ".join(ladder))
    if not explains:
        raise Unusable("no ladder of the book's words joins them")
    most = asked or (STEPS.most if pair else offer.steps)
    raise fewest_to_add(lexicon, rules, kind.clued, start, end, most)


def _longer(
    context: PickContext, request: Request, start: str, end: str, steps: int | None
) -> Ladder | None:
    graph = context.lexicon.rung_graph(request.rules, kind_of(request).clued)
    cost = context.setter.critic.step_cost(request, rare=0)
    familiar = shortest_ladders(graph, start, end)
    if not familiar or familiar.steps > (steps or STEPS.most):
        return None
    if steps in (None, familiar.steps):
        return next(familiar.cheapest_first(cost))
    return next(detours(graph, start, end, steps or 0, cost, NAMED_BUDGET), None)


def fewest_to_add(
    lexicon: Lexicon,
    rules: Rules,
    clued: bool,
    start: str,
    end: str,
    most_steps: int,
    graph: WordGraph | None = None,
) -> Unusable:
    """Why the book's words make no such ladder, with the fewest words or clues that would."""

    def lacks(word: str) -> bool:
        return word != end and word not in lexicon.rungs(len(word), clued)

    def cost(word: str, following: str) -> int | None:
        if lexicon.is_unfit(following):
            return None
        return 1 + lacks(following) * (_A_WORD_TO_ADD + lexicon.language.rarity(following))

    graph = graph or lexicon.dictionary.graph(rules)
    is_joined = shortest_ladders(graph, start, end)  # which fails far sooner
    ladder = is_joined and cheapest_ladder(graph, start, end, cost, most_steps)
    if not ladder:
        return Unusable(f"no ladder of up to {most_steps} steps joins them in words fit to print")
    lacking = list(filter(lacks, ladder[1:]))
    shown = partial(map, lexicon.dictionary.shown)
    steps = f"{' '.join(shown(ladder))} takes {counted(len(ladder) - 1, 'step')}"
    if outside := [word for word in lacking if word not in lexicon]:
        return Unusable(
            f"{steps}, but is not all in {lexicon.name} words",
            f"Give $add_words {listed(shown(outside), 'and')}, or a wider $vocabulary.",
            words=outside,
        )
    if lacking:
        cause = f"there is no clue for {listed(shown(lacking))}"
        return Unusable(cause, "$clues names a file of your own.", setting="clues", words=lacking)
    return Unusable(f"{steps}, and none of {most_steps} was found in which every rung is needed")
