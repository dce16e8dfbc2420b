import json

import pytest

from book_checks import picked, section
from ladderpress import play_book

SECTIONS = {
    "classic": section(1, ties="2+"),
    "marked": section(1, kind="marked"),
    "givens": section(1, kind="givens"),
    "clued": section(1, kind="clued", ties="2+"),
    "jumbled": section(1, kind="clued", jumbled=True),
    "detour": section(1, steps=5, kind="detour"),
    "mixed": section(None, None, None, pairs=["rapid blend"], moves="change,add-drop,rearrange"),
    "mixed marked": section(1, "3-5", 5, kind="marked", moves="change,add-drop,rearrange"),
    "guided": section(1, None, 4, kind="guided"),
    "banked": section(None, None, None, ladders=["cold wold word sword"], kind="guided"),
    "chain": section(None, None, None, ladders=["hop hope rope ripe"], kind="chain"),
    "chunk": section(None, None, None, ladders=["rain train trap strap"], moves="add-drop,chunk"),
}


@pytest.fixture(scope="session")
def every_kind(tmp_path_factory):
    """A book's folder, with its page, and a puzzle for each name in SECTIONS."""
    folder = tmp_path_factory.mktemp("kinds")
    record, _ = picked(folder, "".join(SECTIONS.values()))
    play_book(folder / "out")
    return folder / "out", dict(zip(SECTIONS, record["puzzles"], strict=True))


@pytest.fixture
def own_book(tmp_path):
    """Makes the folder of a book of these ladders, with its page."""

    def make(*ladders, top="", kind=None, **overrides):
        config = f"{top}\n[[section]]\nladders = {json.dumps(ladders)}\n"
        picked(tmp_path, config + (f'kind = "{kind}"' if kind else ""), **overrides)
        return play_book(tmp_path / "out").folder

    return make


@pytest.fixture
def visit(browser):
    """Opens a file. The test fails on a script's error, and on a request for anything else."""
    contexts, faults, own = [], [], {}

    def new_page(now=None, **options):
        contexts.append(browser.new_context(**options))
        page = contexts[-1].new_page()
        page.set_default_timeout(10_000)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: faults.append(message.text))
        page.on("request", lambda each: each.url.startswith(own[page]) or faults.append(each.url))
        if now:
            page.clock.set_fixed_time(now)
        return page

    def open_(path, suffix="", page=None, **options):
        page = page or new_page(**options)
        own[page] = ("data:", path.with_name("play.html").as_uri(), path.as_uri())
        page.goto(path.as_uri() + suffix)
        return page

    yield open_
    for context in contexts:
        context.close()
    assert not faults
