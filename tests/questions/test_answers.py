"""What the answers mean: rules, counts, reasons, marks and very large numbers."""

import csv
from itertools import product
from math import factorial

import polars as pl
import pytest

from hard_lists import braided_chain
from ladderpress.base.errors import LadderError
from ladderpress.questions import frame
from ladderpress.questions.frame import answer_frame
from ladderpress.questions.single import ladder_exists
from ladderpress.words.catalogue import open_dictionary
from ladderpress.words.dictionary import Dictionary
from ladderpress.words.filters import unfit_words
from oracle import is_ladder


def asked(*rows, names=("start", "end", "steps")):
    return pl.DataFrame(rows, schema=names, orient="row")


def assert_proved(answers, words):
    for row in answers.filter(answer="yes").iter_rows(named=True):
        ladder = row["ladder"].split(" ")
        assert (ladder[0], ladder[-1]) == (row["start"], row["end"])
        assert len(ladder) - 1 == int(row["steps"])
        assert is_ladder(ladder, words)
    assert answers.filter(pl.col("answer") != "yes")["ladder"].is_null().all()


def test_knuths_298_questions(shared_data, compiled_at_once):
    words = shared_data / "knuth" / "sgb-words.txt"
    with (shared_data / "knuth" / "exact-steps.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    answers = answer_frame(pl.DataFrame(rows), dictionary=words)
    assert len(answers) == 298
    for name in ("answer", "shortest", "ties"):
        found = answers[name].cast(pl.String).fill_null("").to_list()
        assert found == [row[f"expected_{name}"] for row in rows]
    assert_proved(answers, set(words.read_text(encoding="utf-8").split()))


@pytest.mark.parametrize(("count", "five"), [("steps", 5), ("blanks", 4), ("words", 6)])
@pytest.mark.parametrize(
    ("rule", "longer", "rungs"),
    [("exactly", "found", 7), ("at-most", "found", 6), ("shortest", "not_shortest", None)],
)
def test_rules_and_counts(count, five, rule, longer, rungs):
    questions = asked(*(("head", "tail", five + more) for more in (-1, 0, 1)))
    answers = answer_frame(questions, rule=rule, count=count)
    assert answers["reason"].to_list() == ["too_short", "found", longer]
    assert answers["shortest"].to_list() == [5, 5, 5]
    assert answers["ladder"].str.split(" ").list.len().to_list() == [None, 6, rungs]


def test_each_row_gets_its_own_reason():
    cases = {
        (" CAT ", "Dog", "3.0"): ("yes", "found", 3, 2),
        ("cat", "cat", "0"): ("yes", "found", 0, 1),
        ("cat", "cat", "3"): ("no", "no_such_length", 0, 1),
        ("cat", "dog", "9" * 40): ("no", "no_such_length", 3, 2),
        ("pizza", "zebra", "5"): ("no", "disconnected", None, 0),
        ("cat", None, "3"): ("invalid", "missing_word", None, None),
        ("cat", "dogs", "3"): ("invalid", "different_lengths", None, None),
        ("cat", "dxg", "3"): ("invalid", "not_in_dictionary", None, None),
        ("cat", "dog", " "): ("invalid", "missing_steps", None, None),
        ("cat", "dog", "3.5"): ("invalid", "bad_steps", None, None),
        ("cat", "dog", "-3"): ("invalid", "bad_steps", None, None),
    }
    answers = answer_frame(asked(*cases))
    assert answers.select("answer", "reason", "shortest", "ties").rows() == list(cases.values())
    assert answers.row(0)[:3] == ("cat", "dog", "3.0")


def test_a_frame_keeps_its_columns_and_their_types():
    questions = pl.DataFrame({"ties": [[1]], "To": ["dog"], "id": [7], "From": ["cat"]})
    answers = answer_frame(questions)
    assert answers.columns[:5] == ["input_ties", "To", "id", "From", "answer"]
    assert answers.row(0) == ([1], "dog", 7, "cat", "yes", "found", 3, 2, "cat cot dot dog")
    assert answer_frame(questions.clear()).schema == answers.schema


def test_any_start_admits_a_first_word_but_never_a_rung():
    words = Dictionary.of("few", ["cot", "dog"])
    questions = asked(("cog", "dog", 1), ("cot", "dog", 2), ("dot", "cog", 2), ("c?t", "cot", 1))
    answers = answer_frame(questions, dictionary=words, any_start=True)
    assert answers["reason"].to_list() == ["found", "disconnected", *["not_in_dictionary"] * 2]


def test_long_ladders_are_sound_printable_and_the_same_in_any_batch(monkeypatch):
    pairs = [("cat", "dog"), ("cold", "warm"), ("black", "white"), ("gurgle", "bungle")]
    questions = asked(*((*pair, steps) for steps in range(61) for pair in pairs))
    answers = answer_frame(questions)
    assert "unknown" not in answers["answer"]
    assert_proved(answers, open_dictionary("standard"))
    assert unfit_words().isdisjoint(" ".join(answers["ladder"].drop_nulls()).split())
    monkeypatch.setattr(frame, "BATCH_ROWS", 50)
    monkeypatch.setattr(frame, "_BATCH_RUNGS", 500)
    assert answer_frame(questions).equals(answers)


def test_past_the_budget_the_answer_is_unknown_unless_the_setter_has_a_proof():
    proof = ladder_exists("gurgle", "bungle", 37).ladder
    rows = [("gurgle", "bungle", 37, None), ("gurgle", "bungle", 37, " ".join(proof))]
    questions = asked(*rows, names=("start", "end", "steps", "mine"))
    answers = answer_frame(questions, budget=10, solution_column="mine")
    assert answers["reason"].to_list() == ["budget_spent", "found"]
    assert_proved(answers, open_dictionary("standard"))


def test_solutions_are_marked():
    cases = {
        "CAT → COT → COG → DOG": ("correct", None),
        "cot,dot": ("correct", None),
        "": (None, None),
        "cat cog dog": ("bad_step", "cog"),
        "cot dot dots": ("bad_step", "dots"),
        "dat dag": ("not_in_dictionary", "dat"),
        "cot cat cot dot": ("repeated_word", "cat"),
        "cut cot dot": ("wrong_length", None),
    }
    questions = asked(*(("cat", "dog", 3, mine) for mine in cases), names=("a", "b", "n", "ladder"))
    answers = answer_frame(questions, solution_column="ladder")
    assert answers.select("mark", "mark_word").rows() == list(cases.values())
    assert answer_frame(questions.drop("n"), solution_column="ladder")["mark"][-1] == "not_shortest"


def test_all_strings_of_a_and_b():
    words = Dictionary.of("cube", map("".join, product("ab", repeat=13)))
    questions = asked(*(("a" * 13, "b" * 13, steps) for steps in (13, 14, 301, 4000, 8192)))
    answers = answer_frame(questions, dictionary=words)
    assert answers["answer"].to_list() == ["yes", "no", "yes", "no", "no"]
    assert set(answers["ties"]) == {factorial(13)}
    assert_proved(answers, words)


def test_ties_beyond_64_bits_on_a_chain_beyond_255_steps():
    chain = braided_chain(150)
    words = Dictionary.of("chain", chain)
    questions = asked(
        (chain[0], chain[3], 2), (chain[0], chain[-1], 300), (chain[0], chain[-1], 301)
    )
    answers = answer_frame(questions, dictionary=words)
    assert answers["answer"].to_list() == ["yes", "yes", "no"]
    assert answers["ties"].to_list() == ["2", str(2**150), str(2**150)]
    assert_proved(answers, words)
    single = ladder_exists(chain[0], chain[-1], dictionary=words)
    assert (single.shortest, single.ties) == (300, 2**150)


def test_nearby_lengths_are_in_the_unit_asked():
    words = Dictionary.of("few", ["cat", "cot", "cut", "cog"])
    found = ladder_exists("cat", "cog", 5, dictionary=words, count="words", rule="at-most")
    assert (found.ladder, found.possible) == (("cat", "cot", "cog"), (3, 4))
    assert found.impossible == (5, 6, 7, 8)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"rule": "atmost"}, "Did you mean 'at-most'"),
        ({"count": "rungs"}, "steps, blanks or words"),
        ({"budget": 0}, "from 1 up"),
        ({"end_column": "ends"}, "no column 'ends'"),
        ({"end_column": "start"}, "two jobs"),
    ],
)
def test_bad_options_name_the_remedy(options, message):
    with pytest.raises(LadderError, match=message):
        answer_frame(asked(("cat", "dog", 3)), **options)
