"""Loads what most commands need. It gives polars no work, whose threads a fork would lose."""

import gc
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from typer.testing import CliRunner

from ladderpress.cli.main import app_for
from ladderpress.graph.all_pairs.batches import all_pairs
from ladderpress.graph.arrays import adjacency_of
from ladderpress.studio import pages
from ladderpress.studio.shelf import Shelf
from ladderpress.studio.work import Worker

gc.disable()
for module in ("studio.server", "questions.bulk", "picking.pairs.finder"):
    import_module(f"ladderpress.{module}")
all_pairs(adjacency_of(["at", "it"]), marks=np.zeros(2, np.uint8))  # only loads the kernels
with TemporaryDirectory() as name:
    CliRunner().invoke(app_for(), ["book", "spelling", "--words", "rain", "--out", f"{name}/book"])
    client = pages.app_for(shelf := Shelf(Path(name)), Worker(shelf)).test_client()
    for address in ("/", "/make?form=spelling"):
        client.get(address)
gc.freeze()
gc.enable()
