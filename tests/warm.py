"""Loads what most commands need. It starts no thread, since `processes` forks it."""

import gc
from importlib import import_module
from tempfile import TemporaryDirectory

from ladderpress import Overrides, make_book
from ladderpress.cli.main import app_for

gc.disable()
app_for()
for module in (
    "studio.server",
    "questions.bulk",
    "picking.pairs.finder",
    "graph.all_pairs.batches",
):
    import_module(f"ladderpress.{module}")
import_module("numba")
with TemporaryDirectory() as folder:
    make_book("spelling", out=folder, overrides=Overrides(words=["rain", "tail"]))
gc.freeze()
gc.enable()
