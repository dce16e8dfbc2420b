"""When compiled code is made, kept and used again."""

import shutil
import subprocess
import sys

import numpy as np
import pytest

from ladderpress import ladder_exists
from ladderpress.base.compiled import kernel


def test_a_first_question_loads_no_heavy_library(monkeypatch, tmp_path):
    code = """
import sys, ladderpress
print(*ladderpress.ladder_exists("cat", "dog", 9).ladder, *{"numba", "polars"} & {*sys.modules})
"""
    expected = list(ladder_exists("cat", "dog", 9).ladder)
    monkeypatch.setenv("LADDER_HOME", str(tmp_path))
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == expected


def test_saved_code_runs_without_numba(home, tmp_path):
    code = "import sys, ladderpress; ladderpress.build_tables(3); print('numba' in sys.modules)"
    shutil.rmtree(home, ignore_errors=True)
    for is_first in (True, False):
        assert subprocess.check_output([sys.executable, "-c", code], text=True) == f"{is_first}\n"
        shutil.rmtree(home / "cache" / "tables")


def weighed(pair: tuple, weight: int) -> tuple[int, int]:
    grid, row = pair
    row[0] = 7
    return grid[1, 2] * weight, len(grid)


@pytest.mark.parametrize("kind", [np.uint8, np.int64])
@pytest.mark.parametrize("stride", [1, 2])
def test_a_kernel_gets_its_arrays_and_numbers_as_they_are(home, kind, stride):
    grid, row = np.arange(36, dtype=kind).reshape(6, 6)[::stride, ::stride], np.zeros(1, kind)
    assert kernel(weighed)((grid, row), -(2**40)) == (int(grid[1, 2]) * -(2**40), len(grid))
    assert row[0] == 7
