"""`ladder_exists` and `answer_frame` as a Python user calls them."""

import numpy as np
import polars as pl
import pytest

from ladderpress import answer_frame, ladder_exists
from ladderpress.errors import LadderError

ASKED = {"start": ["cat"], "end": ["dog"]}


def test_only_a_yes_is_true():
    assert ladder_exists("cat", "dog", 3)
    assert not ladder_exists("cat", "dog", 2)
    assert not ladder_exists("cat", "dog", 300, budget=np.int64(1))


@pytest.mark.parametrize("heading", ["blanks", "Blanks to fill"])
def test_a_heading_says_what_n_counts_as_it_does_in_a_file(heading):
    frame = pl.DataFrame(ASKED | {heading: [2]})
    assert answer_frame(frame)["answer"].item() == "yes"
    assert answer_frame(frame, count="steps")["answer"].item() == "no"


@pytest.mark.parametrize(
    ("heading", "numbers", "answers"),
    [
        ("length", [3, 2], ["yes", "no"]),
        ("length", [3, 4], ["yes", "yes"]),  # the letters: HEAD to TAIL cannot take 4 steps
        ("Word length", [3, 2], ["yes", "yes"]),
    ],
)
def test_a_length_is_n_unless_it_counts_the_letters(heading, numbers, answers):
    frame = pl.DataFrame({"start": ["cat", "head"], "end": ["dog", "tail"], heading: numbers})
    assert answer_frame(frame)["answer"].to_list() == answers


def test_a_lazy_frame_and_a_numbered_column():
    frame = pl.LazyFrame(ASKED | {"size": [2]})
    assert answer_frame(frame, steps_column=3)["reason"].item() == "too_short"
    with pytest.raises(LadderError, match="polars"):
        answer_frame(ASKED)
