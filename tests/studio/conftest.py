"""The real `ladder studio`, on a folder of its own, in a real browser."""

from contextlib import contextmanager
from itertools import count
from types import SimpleNamespace

import pytest

import ladderpress
from accessibility import LAPTOP
from processes import Command

NUMBERS = count(1)


@contextmanager
def _running(folder):
    with Command("studio", folder, "--no-browser", folder=folder.parent) as command:
        command.wait_until(lambda: command.said("stdout").endswith("\n"))
        yield SimpleNamespace(address=command.said("stdout").strip(), folder=folder)


@pytest.fixture(scope="session")
def running():
    return _running


@pytest.fixture(scope="session")
def studio(tmp_path_factory):
    with _running(tmp_path_factory.mktemp("around") / "books") as started:
        yield started


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "books"


@pytest.fixture
def page(browser):
    """At a laptop's width. An error in a script fails the test."""
    from playwright.sync_api import expect

    expect.set_options(timeout=40_000)
    with browser.new_context(viewport=LAPTOP) as context:
        context.set_default_timeout(40_000)
        errors = []
        context.on("weberror", lambda error: errors.append(error.error))
        yield context.new_page()
    assert not errors


@pytest.fixture
def book(studio):
    """A small book that the library made, with no config. Its first puzzle has other keys."""
    folder = studio.folder / f"made-{next(NUMBERS)}"
    ladders = ["cat cot cog dog", "cold cord card ward warm", "pig big bag bat"]
    options = ladderpress.Overrides(ladders=ladders, kind="clued")
    ladderpress.make_book(out=folder, overrides=options)
    return SimpleNamespace(
        folder=folder,
        record=folder / "puzzles.json",
        proofs=f"{studio.address}book?book={folder.name}",
        settings=f"{studio.address}make?book={folder.name}",
    )
