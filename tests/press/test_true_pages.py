"""Each page says what is true of it, to the reader who gets it."""

import base64
import re
import tomllib
from datetime import date
from io import BytesIO
from pathlib import Path

import pytest
from fontTools.ttLib import TTFont
from msgspec.structs import replace

from book_checks import picked
from ladderpress import LadderError, Overrides, export_book, make_book, play_book
from ladderpress.export.webfonts import web_font
from ladderpress.picking.class_sets import sheet_codes
from ladderpress.press.pdf.fonts import SHIPPED, Face
from ladderpress.record.model import DictionaryRecord
from ladderpress.settings.book import BookSettings
from ladderpress.showing.titles import stock_titles
from ladderpress.showing.wording import LANGUAGES, phrases
from ladderpress.words import scowl
from pdf_marks import pages_of
from pdf_reader import collisions, page_texts, read_puzzles

CONFIGS = {
    path.stem: tomllib.loads(path.read_text("utf-8"))
    for path in (Path(__file__).parents[2] / "configs").glob("*.toml")
}
KDP = {"size": "6x9", "printer": "kdp"}
LARGE = DictionaryRecord("large", "0", "SCOWL size 80, American spelling", scowl.CREDIT)
BY_MODEL = {"model_written_clues": True, "model_written_captions": True, "dictionary": LARGE}


def changed(record, at, **changes):
    puzzles = list(record.puzzles)
    puzzles[at] = replace(puzzles[at], **changes)
    return replace(record, puzzles=puzzles)


def test_large_print_on_a5_keeps_each_chain_on_one_page(tmp_path):
    chain = "pip ship shop hop hot hat cat cap map"
    options = Overrides(ladders=[chain], paper="a5", large_print=True)
    make_book("phonics", out=tmp_path, overrides=options)
    texts = page_texts(tmp_path / "book.pdf")
    [reading] = [text for text in texts if "Touch each mark" in text]
    assert chain.replace(" ", "") in reading.replace(" ", "")
    [script] = [text for text in texts if "“" in text]
    assert all(f"“{word}”" in script for word in chain.split())
    pages = pages_of(tmp_path / "book.pdf")
    assert not any(map(collisions, pages))
    assert min(char["size"] for page in pages for char in page.chars) > 17.99


@pytest.mark.parametrize("layout", ["book", "worksheet"])
@pytest.mark.parametrize("sentences", [8, 30])
def test_the_first_page_holds_a_puzzle(record_of, printed, layout, sentences):
    section = {"count": 2, "steps": 9, "intro": "Read all of this first. " * sentences}
    page = {"size": "a5", "layout": layout}
    record = record_of(section, page=page, extra={"spelling_words": ["night", "eight"]})
    assert read_puzzles(printed(record)["worksheets.pdf"])[0].page == 1


@pytest.mark.parametrize("layout", ["book", "worksheet"])
def test_a_dated_page_mentions_clues_only_if_it_has_some(record_of, printed, layout):
    page = {"layout": layout, "per_page": 2}
    record = record_of({"count": 4}, {"count": 1, "kind": "clued"}, page=page)
    for at in range(5):
        record = changed(record, at, date=date(2027, 1, at + 1))
    texts = page_texts(printed(record)["worksheets.pdf"])
    assert ["Each clue" in text for text in texts] == [False, False, True]


def test_no_pupils_code_starts_with_a_levels_letter():
    letters = {sheet_codes(BookSettings(pupils=1, seed=seed), [], [])[0][0] for seed in range(300)}
    assert len(letters) > 10
    assert not letters & {code for each in LANGUAGES for code in phrases(each)["level_codes"]}


def test_quotes_are_typographic_even_across_lines(record_of, printed):
    title = "Sam's \"Very " + "Very " * 12 + 'Best" Ladders'
    record = record_of({"kind": "clued"}, clue_bank=["It's 6\" long"], title=title)
    text = " ".join(page_texts(printed(record)["book.pdf"]))
    assert "Sam’s “Very" in text and "Best” Ladders" in text and 'It’s 6" long' in text


def test_the_copyright_page_has_one_notice_of_ai_and_no_jargon(record_of, printed):
    text = page_texts(printed(record_of({"count": 70}, page=KDP, extra=BY_MODEL))["book.pdf"])[1]
    assert text.count("AI language model") == 1 and "Clues and captions" in text
    assert "size 80" not in text
    assert "Kevin Atkinson" in text and "J Ross Beresford" in text


@pytest.mark.parametrize("settings", [{"vocabulary": "kids"}, {"pupils": 2}])
def test_a_childs_pages_have_no_credit_and_no_count_of_steps(record_of, printed, settings):
    files = printed(record_of(**settings, extra={"dictionary": LARGE}))
    key = page_texts(files["answers.pdf"])
    before = " ".join(page_texts(files["book.pdf"])[: -len(key)])
    assert not re.search(r"(?i)copyright|SCOWL|\d steps", before)
    assert "Kevin Atkinson" in key[0]


@pytest.mark.parametrize(
    ("language", "note"),
    [
        ("en", "Other answers may be possible"),
        ("de", "Es kann weitere Lösungen geben"),
        ("es", "Puede haber otras soluciones"),
        ("fr", "Il peut y avoir d’autres solutions"),
    ],
)
def test_a_key_that_is_one_of_several_says_so(record_of, printed, language, note):
    record = changed(record_of({"count": 1}, language=language), 0, shortest=2, alternatives=[])
    assert note in page_texts(printed(record)["answers.pdf"])[0]


def test_each_section_keeps_its_sheets_and_title_through_the_days(tmp_path):
    units = (
        f'[[section]]\ntitle = "Unit {n}"\ncount = 1\nlength = 3\nsteps = 3\n' for n in range(12)
    )
    (config := tmp_path / "units.toml").write_text(
        '[page]\nlayout = "worksheet"\n' + "".join(units)
    )
    make_book(config, out=tmp_path / "out", overrides=Overrides(days=5))
    wanted = [f"Unit {unit}, Day {day}" for unit in range(12) for day in range(1, 6)]
    for name in ("worksheets.pdf", "answers.pdf"):
        texts = page_texts(tmp_path / "out" / name)
        assert re.findall(r"Unit \d+, Day \d", " ".join(texts)) == wanted
    assert len(page_texts(tmp_path / "out" / "worksheets.pdf")) == 60


@pytest.mark.parametrize("page", [{}, {"layout": "worksheet"}, KDP], ids=str)
@pytest.mark.parametrize("kind", ["guided", "chain"])
def test_words_on_no_ladder_are_printed_in_every_layout(record_of, printed, page, kind):
    section = {"kind": kind, "count": 40 if page is KDP else 1}
    record = record_of(section, page=page, extra={"spelling_words": ["nostril", "July"]})
    text = " ".join(page_texts(printed(record)["worksheets.pdf"]))
    assert "NOSTRIL" in text and "JULY" in text


@pytest.mark.parametrize("config", ["starter", "classroom"])
def test_one_own_ladder_is_one_sheet_and_its_key(tmp_path, config):
    options = Overrides(ladders=["rain train trail tail"], moves="change,add-drop")
    make_book(config, out=tmp_path, overrides=options)
    sheet, key = page_texts(tmp_path / "book.pdf")
    assert "add or drop one letter" in sheet and "Change one letter" not in sheet
    assert key.startswith("Answers")


def test_a_cover_does_not_say_one_letter_over_other_steps(record_of, printed):
    stock = {"subtitle": CONFIGS["starter"]["subtitle"], "cover": CONFIGS["large-print"]["cover"]}
    record = record_of({"count": 70}, page=KDP, **stock)
    assert "Change one letter at a time" in page_texts(printed(record)["cover.pdf"])[0]
    files = printed(changed(record, 0, moves=["change", "add-drop"]))
    for text in (page_texts(files[name])[0] for name in ("cover.pdf", "book.pdf")):
        assert "One step at a time" in text and not re.search("letter at a|single letter", text)


@pytest.mark.parametrize("settings", [{}, {"page": {"layout": "worksheet"}}, {"levels": 3}])
def test_a_list_with_no_ladder_has_no_blank_page(record_of, printed, settings):
    record = record_of(**settings, extra={"spelling_words": ["nostril"], "puzzles": []})
    texts = page_texts(printed(record)["book.pdf"])
    assert all("NOSTRIL" in text and "ladders" not in text for text in texts)


@pytest.mark.parametrize(
    ("text", "script"), [("שלום", "Hebrew"), ("كتب", "Arabic"), ("कमल", "Devanagari")]
)
def test_a_script_that_we_cannot_set_is_refused(record_of, printed, text, script):
    with pytest.raises(LadderError, match=f"in {script} script") as refusal:
        printed(record_of({"kind": "clued"}, clue_bank=[text]))
    assert "font" not in str(refusal.value)


@pytest.mark.parametrize(
    ("ladder", "fault", "jobs"),
    [
        ("אבג אבד אגד", "Hebrew script", [export_book, play_book]),
        ("山水火 山水木 山土木", "has no", [export_book]),
    ],
)
def test_nothing_is_written_of_words_that_cannot_be_set(tmp_path, ladder, fault, jobs):
    (tmp_path / "list.txt").write_text("\n".join(ladder.split()), encoding="utf-8")
    config = f'dictionary = "list.txt"\nvocabulary = "full"\n[[section]]\nladders = ["{ladder}"]'
    picked(tmp_path, config)
    before = set(filter(Path.is_file, tmp_path.rglob("*")))
    for job in jobs:
        with pytest.raises(LadderError, match=fault):
            job(tmp_path / "out")
    assert set(filter(Path.is_file, tmp_path.rglob("*"))) == before


def texts_of(config):
    sections = [each.get(key) for each in config["section"] for key in ("title", "intro")]
    texts = config.get("title"), config.get("subtitle"), config.get("cover", {}).get("blurb")
    return {" ".join(text.split()) for text in (*texts, *sections) if text}


def test_every_text_of_a_shipped_config_is_translated():
    for text in set().union(*map(texts_of, CONFIGS.values())):
        assert stock_titles()[text].keys() == set(LANGUAGES[1:])


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_a_book_in_another_language_holds_no_english(record_of, printed, language):
    config = CONFIGS["paperback"]
    keys = "title", "intro", "kind", "jumbled"
    sections = [{"count": 1} | {k: s[k] for k in keys if k in s} for s in config["section"]]
    stock = {key: config[key] for key in ("title", "subtitle", "cover")}
    more = {"language": language, "page": KDP, "hints": True, "tips": True, "extra": BY_MODEL}
    files = printed(record_of(*sections, clue_bank=["Xyz"], **stock, **more))
    text = " ".join(page_texts(files["book.pdf"]) + page_texts(files["cover.pdf"]))

    def words(*texts):
        return set(re.findall(r"[^\W\d]{2,}", re.sub(r"\{.*?\}", "", " ".join(texts)).lower()))

    english = words(*phrases().values(), *stock_titles(), "large size spelling")
    own = words(*phrases(language).values(), *(t[language] for t in stock_titles().values()))
    assert words(text) & (english - own) <= {"cold", "cord", "card", "ward", "warm"}


@pytest.mark.parametrize("name", ["Andika-Regular", "CharisSIL-Bold"])
def test_a_web_subset_bears_no_reserved_name_and_keeps_its_licence(name):
    rule = web_font(Face(SHIPPED / f"{name}.ttf"), "abc").rule
    names = TTFont(BytesIO(base64.b64decode(re.search("base64,(.*?)\\)", rule)[1])))["name"]
    for name_id in (1, 3, 4, 6):
        assert re.fullmatch("font[0-9a-f]+", names.getDebugName(name_id))
    assert not names.getDebugName(16)
    assert "Open Font License" in names.getDebugName(13)
