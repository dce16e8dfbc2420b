"""A card is one puzzle as printed: its number, grade, ladder and clues.

A card is measured many times while its page is planned, and drawn once.
"""

from collections.abc import Iterable
from typing import NamedTuple

from ladderpress.kinds.view import View
from ladderpress.press.design import Design
from ladderpress.press.ladder import (
    LEAST_PITCH,
    OVERHANG,
    LadderSize,
    ladder_drawing,
    least_box,
)
from ladderpress.press.pdf.drawing import (
    CENTRE,
    DARK,
    FAINT,
    LEFT,
    RIGHT,
    Drawing,
    Paint,
    Type,
)
from ladderpress.press.pdf.text import (
    TIGHT,
    balanced,
    gap,
    stacked,
    strips,
    wrapped,
)
from ladderpress.press.pdf.typography import tidy
from ladderpress.press.puzzle.labels import card_head, word_bank
from ladderpress.press.puzzle.write_in import write_in

# In ems of the clues' type
_LEAST_CLUE_WIDTH, _ROOMY_CLUE_WIDTH = 8, 13

_CLUE_INDENT = 0.7
_LIST_INDENT = 1.7
_LIST_GAP = 0.45

_FOOT_GAP = 4  # points
_LEAST_PICTURE, _PICTURE_GAP = 36, 7


class Plan(NamedTuple):
    width: float
    height: float
    shape: LadderSize
    clue_width: float = 0
    clues_below: bool = False


class RungText(NamedTuple):
    instruction: str  # set in bold, on a line of its own
    text: str
    picture: str | None = None

    @property
    def words(self) -> str:
        return f"{self.instruction} {self.text}".strip()


class Card:
    def __init__(self, view: View, design: Design) -> None:
        self.view, self.puzzle, self.number = view, view.puzzle, view.number
        self._design = design
        self._head = card_head(view, design)
        # What stands beside each rung, by its place.
        self._beside = {
            at: RungText(rung.instruction, *rung.clue)
            for at, rung in enumerate(view.rungs)
            if rung.instruction or rung.clue
        }
        self._clues = [RungText("", *clue) for clue in view.loose_clues] or list(
            self._beside.values()
        )
        self._is_pictured = any(clue.picture for clue in self._beside.values())
        self._has_clues = bool(view.loose_clues) or any(clue.words for clue in self._clues)
        self._type, self._takes_either_side = design.clue, False
        self._least_box = least_box(view.rungs, design)
        self._caption_word = max(map(design.caption.width, tidy(view.caption).split()), default=0)
        self._letters = max(len(rung.boxes) for rung in view.rungs)

    @property
    def _em(self) -> float:
        return self._type.size

    def shrink_clues(self) -> None:
        """A last resort, for a ladder that would otherwise not fit its page."""
        self._type = self._type._replace(size=self._design.small.size)
        if any(clue.instruction for clue in self._clues):
            self._beside = {
                at: RungText("", clue.words, clue.picture) for at, clue in self._beside.items()
            }
            self._clues, self._takes_either_side = list(self._beside.values()), True

    def plan(self, box: float, room: float, pitch: float = LEAST_PITCH) -> Plan:
        """The card's size in a column as wide as `room`. It may turn out wider than that."""
        box = max(box, self._least_box)
        pitch = max(box * pitch, self._picture_side(box) * 1.08 if self._is_pictured else 0)
        plan = self._plan_ladder(LadderSize(self._letters, len(self.view.rungs), box, pitch), room)
        if foot := self._foot_height(plan):
            return plan._replace(height=plan.height + foot)
        return plan

    def _picture_side(self, box: float) -> float:
        """No more than keeps the first and last within the rails' ends."""
        return max(box * 1.07, min(_LEAST_PICTURE, box * (1 + 2 * OVERHANG)))

    def _picture_room(self, clues: Iterable[RungText], box: float) -> float:
        has_picture = any(clue.picture for clue in clues)
        return self._picture_side(box) + _PICTURE_GAP if has_picture else 0

    def _caption_width(self, plan: Plan) -> float:
        """At the foot, under the ladder if its words allow. 0 where it heads the clues instead."""
        if not self._caption_word or (plan.clue_width and not plan.clues_below):
            return 0
        narrow = not plan.clue_width and self._caption_word <= plan.shape.width
        return plan.shape.width if narrow else plan.width

    def _caption(self, width: float, align: float = LEFT) -> Drawing:
        type_ = self._design.caption
        return stacked(
            strips(balanced(self.view.caption, type_, width), type_, width, align, TIGHT)
        )

    def _caption_height(self, width: float) -> float:
        """Quicker than setting it."""
        type_ = self._design.caption
        return len(wrapped(self.view.caption, type_, width)) * type_.size * TIGHT

    def _foot_height(self, plan: Plan) -> float:
        if self.view.bank or self.view.write_in:
            return self._foot(plan).height
        width = self._caption_width(plan)
        return width and _FOOT_GAP + self._caption_height(width)

    def _foot(self, plan: Plan, solved: bool = False) -> Drawing:
        """A caption, a line to write on and a word bank go below, so that ladders stay level."""
        view, design, foot = self.view, self._design, []
        if width := self._caption_width(plan):
            foot += [gap(_FOOT_GAP), self._caption(width, LEFT if plan.clue_width else CENTRE)]
        if view.write_in:
            lines = write_in(view.write_in, plan.shape.width, design, CENTRE, solved)
            foot += [gap(_FOOT_GAP), *lines]
        if view.bank:
            foot += [gap(_FOOT_GAP * 1.5), word_bank(view.bank, self._type, plan.width, design)]
        return stacked(foot)

    def _plan_ladder(self, shape: LadderSize, room: float) -> Plan:
        wide = shape.width + self._picture_room(self._beside.values(), shape.box)
        if not self._has_clues:
            return Plan(max(wide, self._head.width), self._head.height + shape.height, shape)
        is_narrow = room - wide - self._em * _CLUE_INDENT < self._em * _LEAST_CLUE_WIDTH
        if room < self._design.width or not (is_narrow or self._takes_either_side):
            return self._plan_beside(shape, room)
        width = max(room, wide + self._em * _LIST_INDENT, self._head.width)
        height = self._head.height + shape.height + self._em / 2 + self._list_height(room)
        below = Plan(width, height, shape, room, clues_below=True)
        plans = [below] if is_narrow else [below, self._plan_beside(shape, room)]
        return min(plans, key=lambda plan: plan.height)

    def _plan_beside(self, shape: LadderSize, room: float) -> Plan:
        box, indent = shape.box, self._em * _CLUE_INDENT
        worded = (clue for clue in self._clues if clue.words)
        is_shared = room < self._design.width and not self._design.squeezes
        is_roomy = is_shared and any(clue.instruction and clue.text for clue in self._clues)
        ems = _ROOMY_CLUE_WIDTH if is_roomy else _LEAST_CLUE_WIDTH
        least = self._em * ems + self._picture_room(worded, box) * 0.6
        beside = max(room - shape.width - indent, least)
        caption = self._caption_word and self._caption_height(beside) + self._em * 0.45
        if self.view.loose_clues:
            height = max(shape.height, caption + self._list_height(beside) + OVERHANG * box)
        else:
            lines = max(
                len(self._wrapped(clue, beside - self._picture_room([clue], box)))
                for clue in self._clues
            )
            shape = shape._replace(
                pitch=max(shape.pitch, caption, (lines * TIGHT + 0.45) * self._em)
            )
            lowest = max(shape.middle(rung, self._design) for rung in self._beside)
            height = max(shape.height, lowest + lines * TIGHT * self._em / 2)
        width = max(shape.width + indent + beside, self._head.width)
        return Plan(width, self._head.height + height, shape, beside)

    def drawing(self, plan: Plan, solved: bool = False) -> Drawing:
        view, shape, top = self.view, plan.shape, self._head.height
        card = Drawing(plan.width, plan.height)
        card.place(self._head)
        card.place(ladder_drawing(view.rungs, shape, self._design, solved), 0, top)
        if (foot := self._foot(plan, solved)).height:
            card.place(foot, 0, plan.height - foot.height)
        beside, side = shape.width + self._em * _CLUE_INDENT, self._picture_side(shape.box)
        for rung, clue in self._beside.items():
            if clue.picture:
                y = top + shape.middle(rung, self._design) - side / 2
                card.place(self._design.picture(clue.picture, side), shape.width + _PICTURE_GAP, y)
        if plan.clues_below:
            card.place(self._list(plan.clue_width), 0, top + shape.height + self._em / 2)
            for rung, clue in self._beside.items():
                x = shape.width + self._picture_room([clue], shape.box) + self._em * 0.4
                if clue.words:
                    baseline = self._type.baseline(top + shape.middle(rung, self._design))
                    card.text(str(rung), x, baseline, self._type)
        elif view.loose_clues:
            overhang = OVERHANG * shape.box
            if self._caption_word:
                card.place(caption := self._caption(plan.clue_width), beside, top + overhang)
                overhang += caption.height + self._em * 0.45
            spare = shape.height - overhang - self._list_height(plan.clue_width)
            air = min(max(0, spare) / (len(self._clues) + 1), self._em * 0.8)
            card.place(self._list(plan.clue_width, air), beside, top + overhang)
        elif plan.clue_width:
            if self._caption_word:  # beside the first word, which has no clue
                caption = self._caption(plan.clue_width)
                card.place(
                    caption, beside, top + shape.middle(0, self._design) - caption.height / 2
                )
            for rung, clue in self._beside.items():
                taken = self._picture_room([clue], shape.box)
                lines = self._lines(clue, plan.clue_width - taken)
                middle = top + shape.middle(rung, self._design)
                card.place(lines, beside + taken, middle - lines.height / 2)
                card.rule(beside, middle + shape.pitch / 2, plan.clue_width, FAINT)
            highest = min(shape.middle(rung, self._design) for rung in self._beside)
            card.rule(beside, top + highest - shape.pitch / 2, plan.clue_width, FAINT)
        return card

    def _wrapped(self, clue: RungText, width: float) -> list[tuple[str, Type]]:
        types = self._type._replace(face=self._design.bold), self._type
        parts = zip(clue[:2], types, strict=True)
        return [(line, type_) for text, type_ in parts for line in wrapped(text, type_, width)]

    def _lines(self, clue: RungText, width: float) -> Drawing:
        lines = self._wrapped(clue, width)
        return stacked([strips([line], type_, width, leading=TIGHT)[0] for line, type_ in lines])

    def _list_title(self, width: float) -> Drawing:
        title = self._design.say("jumbled_clues") if self.view.loose_clues else ""
        label = self._design.label
        return stacked(strips(wrapped(title, label, width), label, width, leading=TIGHT))

    def _listed(self) -> list[tuple[int | None, RungText]]:
        """Each with its rung, unless they are jumbled. A rung's picture stays beside it."""
        if self.view.loose_clues:
            return [(None, clue) for clue in self._clues]
        return [(rung, clue) for rung, clue in self._beside.items() if clue.words]

    def _list_height(self, width: float) -> float:
        room, height = width - self._em * _LIST_INDENT, self._list_title(width).height
        for rung, clue in self._listed():
            height += (len(self._wrapped(clue, room)) * TIGHT + _LIST_GAP) * self._em
            height += _LEAST_PICTURE * bool(clue.picture and rung is None)
        return height

    def _list(self, width: float, air: float = 0) -> Drawing:
        """Jumbled clues get a ring to tick; the others get the number of their rung."""
        em, type_ = self._em, self._type
        listing = self._list_title(width)
        for rung, clue in self._listed():
            top = listing.height + em * _LIST_GAP + air
            if self.view.loose_clues:
                listing.disc(em * 0.6, top + em * 0.58, em * 0.36, Paint(None, DARK))
            else:
                listing.text(str(rung), em * 1.25, top + em * (TIGHT / 2 + 0.3), type_, RIGHT)
            lines = self._lines(clue, width - em * _LIST_INDENT)
            if clue.picture and rung is None:
                lines = stacked([self._design.picture(clue.picture, _LEAST_PICTURE), lines])
            listing.place(lines, em * _LIST_INDENT, top)
            listing.height = top + lines.height
        return listing
