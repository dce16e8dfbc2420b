"""Guided ladders and spelling sheets."""

import re
from importlib.metadata import distribution
from itertools import combinations, groupby, pairwise, permutations

import pytest

from book_checks import edit, own, picked, read, section, vocabulary_of
from ladderpress import (
    LadderError,
    Overrides,
    edit_puzzle,
    export_book,
    list_themes,
    make_book,
    render_book,
    replace_puzzles,
    verify_book,
)
from ladderpress.words.themes import related_pairs
from ladderpress.words.vocabulary import label_of
from natural_steps import follows, kinds_of, roots
from pdf_marks import pages_of
from pdf_reader import page_texts, words_on
from school_lists import DOLCH_2, YEAR_2, YEAR_3_4

WEEK = ["because", "friend", "would", "people", "again", "half", "money", "water"]


def assert_guided(record, exempt=()):
    allowed = vocabulary_of("large", record["settings"]["vocabulary"]) | set(exempt)
    for puzzle in record["puzzles"]:
        ladder = puzzle["ladder"]
        assert set(ladder) <= allowed and len(set(ladder)) == len(ladder)
        assert puzzle["pattern"][0] == ladder[0]
        assert all("_" in rung for rung in puzzle["pattern"][1:])
        steps = zip(pairwise(ladder), puzzle["instructions"], puzzle["clues"], strict=True)
        for (before, after), instruction, clue in steps:
            assert follows(instruction, before, after), (before, after, instruction)
            assert clue or after in puzzle["bank"]
        for step, kind in zip(pairwise(ladder), puzzle["step_kinds"], strict=True):
            assert kind in kinds_of(*step) or puzzle.get("own"), (step, kind)
        assert puzzle.get("own") or not re.search(r"\d", " ".join(puzzle["instructions"]))


def written(record):
    return {word for puzzle in record["puzzles"] for word in puzzle["ladder"][1:]}


def steps_of(record):
    return [step for puzzle in record["puzzles"] for step in pairwise(puzzle["ladder"])]


def text_of(path):
    return " ".join(" ".join(page_texts(path)).split())


@pytest.mark.parametrize(
    ("words", "share", "size"),
    [(YEAR_2, 0.8, 200), (YEAR_2, 0.8, 10), (DOLCH_2, 0.8, 200), (YEAR_3_4, 0.25, 200)],
    ids=["year 2", "year 2 by weeks", "dolch", "years 3 and 4"],
)
def test_each_word_of_a_list_is_on_a_rung_or_in_a_task(tmp_path, words, share, size):
    on_rungs, steps = 0, []
    for first in range(0, len(words), size):
        week = words[first : first + size]
        record, notes = picked(tmp_path, "spelling", out=str(first), words=week)
        assert_guided(record, exempt=week)
        others = [word for word in week if word not in written(record)]
        assert ["".join(task["parts"]) for task in record.get("building", [])] == others
        assert all(word.upper() in notes for word in others)
        assert not {puzzle["start"] for puzzle in record["puzzles"]} & set(week)
        on_rungs += len(week) - len(others)
        steps += steps_of(record)
    assert on_rungs >= share * len(words)
    assert sum("letter" in kinds_of(*step) for step in steps) >= 0.55 * len(steps)


def test_at_seven_the_words_between_are_on_the_dale_chall_list(tmp_path):
    listed = distribution("textstat").locate_file("textstat/resources/en/easy_words.txt")
    easy = set(listed.read_text("utf-8").lower().split())
    words = YEAR_2 + DOLCH_2
    record, _ = picked(tmp_path, "spelling", words=words, age=7)
    between = [word for p in record["puzzles"] for word in p["ladder"] if word not in words]
    inflected = [w for w in between if re.search("(s|ed|ing|er|est)$", w) and roots(w) & easy]
    assert sum(word in easy or word in inflected for word in between) >= 0.9 * len(between)
    assert len(written(record) & set(YEAR_2)) >= 0.8 * len(YEAR_2)


@pytest.mark.parametrize("kind", ["guided", "clued"])
def test_an_age_sets_the_words_and_the_clues_of_any_kind(tmp_path, kind):
    record, _ = picked(tmp_path, section(6, 3, 3, kind=kind), age=5)
    for puzzle in record["puzzles"]:
        assert all(0 < label_of(word).age <= 5 for word in puzzle["ladder"])
        clued = zip(puzzle["ladder"][1:], puzzle["clues"], strict=False)
        assert all(clue == label_of(word).clue for word, clue in clued)
        assert set(puzzle.get("step_kinds", [])) <= {"letter", "onset", "affix", "compound"}


@pytest.mark.parametrize(
    ("spelling", "words"),
    [
        ("dge", "badge,edge,bridge,dodge,fudge,huge,village"),
        ("kn", "knock,know,knee,knit,knight,wrap"),
        ("tion", "station,motion,nation,action,fiction,puddle,people"),
    ],
)
def test_a_step_never_cuts_the_spelling_that_the_list_shares(tmp_path, spelling, words):
    record, _ = picked(tmp_path, "spelling", words=words, days=3)
    assert_guided(record, exempt=words.split(","))
    touching = [step for step in steps_of(record) if spelling in " ".join(step)]
    assert len(touching) >= 4
    for before, after in touching:
        if (spelling in before) != (spelling in after):
            assert kinds_of(before, after).isdisjoint({"letter", "rearrange"}), (before, after)


def test_long_steps_and_an_authors_chunks_are_recorded_proved_and_printed(tmp_path):
    ladders = ["mop hop hopping shopping", "bun sun sunflower", "horn corn corner"]
    picked(tmp_path, own(ladders=ladders, kind="guided"), levels=2)
    render_book(out := tmp_path / "out")
    hopping, forest, corner = read(out)["puzzles"][:3]
    assert [each["step_kinds"][1] for each in (hopping, forest, corner)] == [
        "affix", "compound", "chunk",
    ]  # fmt: skip
    assert "Add an ending. Watch the spelling!" in text_of(out / "worksheets.pdf")
    assert verify_book(out) == []
    export_book(out, out=tmp_path / "export", dpi=36)
    assert "Add a word at the end." in (tmp_path / "export" / "puzzles.csv").read_text("utf-8")
    edit(out, 3, step_kinds=["letter", "affix"])
    assert "CORN to CORNER" in verify_book(out)[0]


def test_an_authors_instructions_are_printed_and_follow_their_file(tmp_path):
    file = tmp_path / "mine.csv"
    for told in "Try another vowel", "Use an A":
        rows = f"1,cold,,\n1,cord,Thick string,Swap the L\n1,card,Birthday post,{told}\n1,cart,,"
        file.write_text(f"puzzle,word,clue,instruction\n{rows}\n", encoding="utf-8")
        make_book("classroom", out=tmp_path / "out", overrides=Overrides(ladders=str(file)))
        [puzzle] = read(tmp_path / "out")["puzzles"]
        assert puzzle["instructions"] == ["Swap the L", told, "Change the last letter."]
        assert told in text_of(tmp_path / "out" / "worksheets.pdf")
        assert verify_book(tmp_path / "out") == []


def test_an_authors_pair_is_set_whenever_a_ladder_exists(tmp_path):
    pairs = [
        "bread toast",
        "seed plant",
        "cat kitten",
        "black white",
        "pig sty in 5",
        "cat giraffe",
    ]
    config = section(None, None, None, pairs=pairs, kind="guided")
    record, notes = picked(tmp_path, config, vocabulary="kids")
    assert_guided(record, exempt=["sty"])
    steps = {f"{p['start']} {p['end']}": p["steps"] for p in record["puzzles"]}
    assert set(pairs[:4]) <= set(steps) and steps["pig sty"] == 5
    assert "CAT to GIRAFFE cannot be used: no ladder" in notes


def test_a_pair_that_has_no_ladder_is_told_the_words_to_add(tmp_path):
    config = section(None, None, None, pairs=["cat dog", "cat lemon"], kind="guided")
    record, notes = picked(tmp_path, config, age=5)
    assert len(record["puzzles"]) == 1
    added = re.findall("[A-Z]{2,}", notes.partition("Give")[2])
    record, _ = picked(tmp_path, config, out="more", age=5, add_words=added)
    assert {word.lower() for word in added} <= set(record["puzzles"][-1]["ladder"])


def test_a_task_shows_the_parts_and_names_stay_as_typed(tmp_path):
    words = ["boat", "separate", "HEAVE-HO", "FEBRUARY", "DON'T", "March", "coat", "road", "frend"]
    words += ["toad", "load"]
    made = make_book("spelling", out=tmp_path, overrides=Overrides(words=words))
    parts = {task["word"]: task["parts"] for task in read(tmp_path)["building"]}
    assert parts == {word: [word] for word in ("HEAVE-HO", "DON'T", "March", "frend")} | {
        "separate": ["sep", "a", "rate"],
        "FEBRUARY": ["FEB", "RU", "A", "RY"],
    }
    sheet = text_of(tmp_path / "worksheets.pdf").replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    assert all(word in sheet for word in parts) and "separate sep rate" in sheet
    assert "sep-[a]-rate" in text_of(tmp_path / "answers.pdf")
    [slips] = [note for note in made.notes if "spelling." in note]
    assert re.findall("[A-Z][A-Z'-]+", slips) == ["FREND"]
    assert verify_book(tmp_path) == []


@pytest.mark.parametrize("steps", [3, 7, 12])
def test_a_ladder_has_the_steps_asked_for_and_related_ends(tmp_path, steps):
    record, _ = picked(tmp_path, section(8, None, steps, kind="guided"), vocabulary="kids")
    assert_guided(record)
    assert [puzzle["steps"] for puzzle in record["puzzles"]] == [steps] * 8
    assert all((p["start"], p["end"]) in related_pairs() for p in record["puzzles"])
    assert verify_book(tmp_path / "out") == []


def test_pairs_themes_own_ladders_and_pupils(tmp_path):
    config = section(None, None, 6, pairs=["seed tree"], kind="guided")
    config += section(2, None, 5, theme="farm", kind="guided")
    config += own(ladders=["rain train trail snail"], kind="guided")
    record, _ = picked(tmp_path, config, pupils=3)
    assert_guided(record)
    sheets = [list(run) for _, run in groupby(record["puzzles"], lambda puzzle: puzzle["sheet"])]
    for pair, *themed, mine in sheets:
        assert (pair["start"], pair["end"], pair["steps"]) == ("seed", "tree", 6)
        assert all({p["start"], p["end"]} <= set(list_themes()["farm"]) for p in themed)
        assert mine["ladder"] == ["rain", "train", "trail", "snail"]
    assert len({str(sheet[1]["ladder"]) for sheet in sheets}) == 3


def test_a_list_word_keeps_its_spelling_and_an_unclued_one_is_in_a_bank(tmp_path):
    record, _ = picked(
        tmp_path, "spelling", words=["flavour", "gray", "maths", "wold"], add_words="maths"
    )
    assert {"flavour", "gray", "maths", "wold"} <= written(record) | {*record["spelling_words"]}
    assert not {"flavor", "grey", "math"} & {w for p in record["puzzles"] for w in p["ladder"]}
    [bank] = [puzzle["bank"] for puzzle in record["puzzles"] if "wold" in puzzle["ladder"]]
    assert "wold" in bank and len(bank) > 2


def help_in(puzzle):
    given = sum(letter != "_" for rung in puzzle["pattern"][1:] for letter in rung)
    return bool(puzzle.get("marked")) + bool(puzzle.get("bank")) + bool(given)


def test_a_week_has_different_ladders_with_fading_help(tmp_path):
    record, _ = picked(tmp_path, "spelling", words=WEEK, days=5)
    assert_guided(record)
    days = [list(run) for _, run in groupby(record["puzzles"], lambda puzzle: puzzle["day"])]
    assert [help_in(day[0]) for day in days] == [3, 3, 2, 1, 0]
    assert set(WEEK) - written(record) == {"because", "people"}
    assert all(len(day) <= 3 for day in days)
    assert len({str(puzzle["ladder"]) for puzzle in record["puzzles"]}) == len(record["puzzles"])
    assert picked(tmp_path, "spelling", words=WEEK, days=5)[0] == record


@pytest.mark.parametrize("config", ["spelling", "classroom", "phonics", "starter"])
def test_levels_share_their_ladders_and_one_key_through_changes(tmp_path, config):
    options = {"words": WEEK[:4]} if config == "spelling" else {"count": 3}
    plain, _ = picked(tmp_path, config, **options)
    make_book(config, out=tmp_path / "out", overrides=Overrides(levels=3, **options))
    count = len(plain["puzzles"])
    key = " ".join(page_texts((tmp_path / "out" / "answers.pdf").read_bytes()))
    assert not re.search("ties|shortest|size \\d", key)
    sheets = " ".join(page_texts((tmp_path / "out" / "worksheets.pdf").read_bytes()))
    assert "level" not in sheets.lower()
    replace_puzzles(tmp_path / "out", 2 * count + 1)
    puzzles = read(tmp_path / "out")["puzzles"]
    assert [p["level"] for p in puzzles] == [1] * count + [2] * count + [3] * count
    assert [p["ladder"] for p in puzzles] == [p["ladder"] for p in puzzles[:count]] * 3
    assert puzzles[0]["ladder"] != plain["puzzles"][0]["ladder"]
    assert help_in(puzzles[0]) > help_in(puzzles[count]) > help_in(puzzles[-count])
    assert verify_book(tmp_path / "out") == []
    again = picked(tmp_path, config, levels=1, **options)[0]["puzzles"]
    assert [p["ladder"] for p in again[1:]] == [p["ladder"] for p in plain["puzzles"][1:]]


def test_the_sheet_prints_instructions_clues_and_the_other_words_but_no_answer(tmp_path):
    make_book("spelling", out=tmp_path, overrides=Overrides(words="night,Monday,don't,people"))
    [puzzle] = read(tmp_path)["puzzles"]
    sheet = " ".join(" ".join(page_texts((tmp_path / "worksheets.pdf").read_bytes())).split())
    for text in (
        *puzzle["instructions"],
        *puzzle["clues"],
        "Look, cover",
        "Monday",
        "don\N{RIGHT SINGLE QUOTATION MARK}t",
    ):
        assert text in sheet
    assert "night" not in sheet.replace(" ", "")
    assert "Easy" not in sheet


def test_a_false_instruction_is_found_and_an_edit_gets_true_ones(tmp_path):
    picked(tmp_path, own(ladders=["rain train trail"], kind="guided"))
    edit_puzzle(tmp_path / "out", 1, ladder="rain rail trail tail")
    assert_guided(read(tmp_path / "out"))
    edit(tmp_path / "out", 1, instructions=["Add one letter."] * 3)
    assert "RAIN to RAIL must be" in verify_book(tmp_path / "out")[0]
    with pytest.raises(LadderError, match="at most 12"):
        picked(tmp_path, section(1, None, 13, kind="guided"), out="long")


def test_a_list_word_that_a_correction_removes_is_practised_until_it_returns(tmp_path):
    record, _ = picked(tmp_path, "spelling", words=["night", "light"])
    [puzzle], out = record["puzzles"], tmp_path / "out"
    notes = edit_puzzle(out, 1, ladder="sight might light").notes
    assert read(out)["spelling_words"] == ["night"] and "NIGHT" in " ".join(notes)
    assert picked(tmp_path, "spelling", words=["night", "light"])[0] == read(out)
    replace_puzzles(out, [1], pair=("cold", "warm"))
    assert read(out)["spelling_words"] == ["night", "light"]
    edit_puzzle(out, 1, ladder=puzzle["ladder"])
    assert "spelling_words" not in read(out)


def test_no_day_has_anothers_answers_under_a_new_first_word(tmp_path):
    record, _ = picked(tmp_path, "spelling", words=["rain", "tail", "night"], days=5)
    for one, other in permutations(record["puzzles"], 2):
        assert set(one["ladder"][1:]) != set(other["ladder"][1:])
        assert one["ladder"][1:] != other["ladder"][-2::-1]


def test_a_theme_fills_with_few_moves(tmp_path):
    record, _ = picked(
        tmp_path, section(6, None, 4, kind="guided"), theme="ocean", moves="add-drop"
    )
    assert_guided(record)
    assert len(record["puzzles"]) == 6


def test_long_words_with_every_help_fit_large_print_and_nothing_overprints(tmp_path):
    options = Overrides(words=YEAR_2, levels=2, large_print=True)
    make_book("spelling", out=tmp_path, overrides=options)
    for page in pages_of(tmp_path / "worksheets.pdf")[:12]:
        words = words_on(page)
        assert all(char["size"] >= 17.99 for char in page.chars)
        for a, b in combinations(words, 2):
            across = min(a["x1"], b["x1"]) - max(a["x0"], b["x0"])
            assert across <= 0 or min(a["bottom"], b["bottom"]) <= max(a["top"], b["top"])


def test_each_level_has_the_task_once_and_word_banks_take_one_more_side(tmp_path):
    words = "rain,tail,night,light,knee,wrap,badge,edge,beautiful,Mr"
    make_book("spelling", out=tmp_path, overrides=Overrides(words=words, levels=3))
    pages = page_texts(tmp_path / "worksheets.pdf")
    assert len(pages) == 4 + 3 + 3 and sum("beautiful" in page for page in pages) == 3
