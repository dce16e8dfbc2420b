"""`ladder_exists` and `answer_frame` as a Python user calls them."""

import numpy as np
import polars as pl
import pytest

from ladderpress import answer_frame, ladder_exists
from ladderpress.base.errors import LadderError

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


def test_a_length_is_n_or_is_refused_but_never_changes_its_meaning():
    ends = {"start": ["head", "cat"], "end": ["tail", "dog"]}
    with pytest.warns(UserWarning, match="'length' as N"):
        assert answer_frame(pl.DataFrame(ends | {"length": [4, 5]}))["answer"][0] == "no"
    with pytest.raises(LadderError, match="count the letters"):
        answer_frame(pl.DataFrame(ends | {"length": [4, 3]}))


def test_a_frame_with_no_steps_gets_a_warning():
    with pytest.warns(UserWarning, match="No steps column.*steps_column"):
        assert answer_frame(pl.DataFrame(ASKED | {"Word length": [2]}))["answer"].item() == "yes"


def test_a_lazy_frame_and_a_numbered_column():
    frame = pl.LazyFrame(ASKED | {"size": [2]})
    assert answer_frame(frame, steps_column=3)["reason"].item() == "too_short"
    with pytest.raises(LadderError, match="polars"):
        answer_frame(ASKED)
