import gc
import os
import shutil
import subprocess
import sys
from contextlib import nullcontext
from pathlib import Path
from tempfile import TemporaryFile

import pytest
from hypothesis import HealthCheck, settings

from ladderpress.cli import main as command_line
from processes import Command

SHARED_DATA = Path(__file__).parents[2] / "shared" / "data"
OUTSIDE_THE_PROCESS = ("export", "faults", "questions", "studio")

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("seeded")
# As the command does: the collector would keep visiting graphs and pages in vain.
gc.set_threshold(200_000, 20, 100)
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def pytest_collection_modifyitems(items):
    """Workers take runs of tests, so the browser and the warm process are mostly started once."""
    items.sort(key=lambda item: item.path.parent.name not in OUTSIDE_THE_PROCESS)


def pytest_sessionfinish():
    gc.freeze()  # or pytest's last collections take seconds


@pytest.fixture(scope="session", autouse=True)
def common_home(tmp_path_factory):
    """One cache for the whole run, so that tables and kernels are made once."""
    base = tmp_path_factory.getbasetemp()
    home = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "home"
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("LADDER_HOME", str(home))
        patch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)  # or each process compiles it all
        patch.setenv(
            "NUMBA_CACHE_DIR", os.environ.get("NUMBA_CACHE_DIR", str(home.parent / "numba"))
        )
        yield home


@pytest.fixture
def home(tmp_path, monkeypatch):
    """An empty home, for a test that adds lists or harms tables. Kernels are not compiled anew."""
    own = tmp_path / "home"
    monkeypatch.setenv("LADDER_HOME", str(own))
    return own


@pytest.fixture
def compiled_at_once(monkeypatch):
    """The exact search is not first tried in plain Python, for as long as compiling would take."""
    monkeypatch.setattr("ladderpress.graph.exact.kernel.settle.patience", lambda: 0)


@pytest.fixture(scope="session")
def shared_data():
    if not SHARED_DATA.is_dir():
        pytest.skip("the outside word lists are not beside the checkout")
    return SHARED_DATA


def _checked(result, status):
    assert "Traceback" not in result.stderr, result.stderr
    assert result.returncode == status, result.stdout + result.stderr
    return result


@pytest.fixture
def ladder_process(tmp_path):
    """Starts the real command from cold, in the test's folder."""

    def run(*arguments):
        command = [sys.executable, "-m", "ladderpress", *map(str, arguments)]
        return _checked(
            subprocess.run(command, capture_output=True, encoding="utf-8", cwd=tmp_path), 0
        )

    return run


@pytest.fixture
def ladder(tmp_path):
    """Runs it in this process, unless it needs a pipe or limits, and checks its exit status."""

    def run(*arguments, status=0, **options):
        if options or "studio" in arguments[:1]:
            with Command(*arguments, folder=tmp_path, **options) as command:
                return _checked(command.result(), status)
        with (
            TemporaryFile("w+", encoding="utf-8") as out,
            TemporaryFile("w+", encoding="utf-8") as errors,
            pytest.MonkeyPatch.context() as patch,
        ):
            patch.chdir(tmp_path)
            patch.setattr(sys, "argv", ["ladder", *map(str, arguments)])
            patch.setattr(sys, "stdout", out)
            patch.setattr(sys, "stderr", errors)
            # These two suit a process that is about to end.
            patch.setattr(command_line, "quiet_interruption", nullcontext)
            patch.setattr(gc, "freeze", lambda: None)
            with pytest.raises(SystemExit) as stop:
                command_line.main()
            out.seek(0)
            errors.seek(0)
            result = subprocess.CompletedProcess([], stop.value.code, out.read(), errors.read())
        return _checked(result, status)

    return run


@pytest.fixture(scope="session")
def chromium():
    """The program. Its headless shell has the same engine, and opens a page in half the time."""
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    if not (program := next(filter(None, map(shutil.which, names)), None)):
        pytest.skip("there is no Chromium on PATH (on Debian: apt install chromium-headless-shell)")
    return program


@pytest.fixture(scope="session")
def browser(chromium):
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=chromium)
        yield launched
        launched.close()
