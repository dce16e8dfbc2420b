"""Loads what most commands need. It starts no thread, since `processes` forks it."""

import gc
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import typer

from ladderpress import Overrides, make_book
from ladderpress.cli.main import app_for
from ladderpress.graph.all_pairs.batches import all_pairs
from ladderpress.graph.arrays import adjacency_of
from ladderpress.studio import pages
from ladderpress.studio.shelf import Shelf
from ladderpress.studio.work import Worker

gc.disable()
typer.main.get_command(app_for())
for module in ("studio.server", "questions.bulk", "picking.pairs.finder"):
    import_module(f"ladderpress.{module}")
all_pairs(adjacency_of(["at", "it"]), marks=np.zeros(2, np.uint8))  # only loads the kernels
with TemporaryDirectory() as name:
    folder = Path(name)
    make_book("spelling", out=folder / "book", overrides=Overrides(words=["rain", "tail"]))
    client = pages.app_for(shelf := Shelf(folder), Worker(shelf)).test_client()
    for address in ("/", "/make?form=spelling"):
        client.get(address)
gc.freeze()
gc.enable()
