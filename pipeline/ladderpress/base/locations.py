"""Where shipped files, caches and the user's own lists are."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).parents[1]


def shipped(*parts: str) -> Path:
    """A file under `configs/` or `wordlists/`: inside a wheel, or at the root of a checkout."""
    in_wheel = _PACKAGE / "shipped"
    return (in_wheel if in_wheel.is_dir() else _PACKAGE.parents[1]).joinpath(*parts)


def shipped_lines(*parts: str) -> list[str]:
    """Of a file under `wordlists/`, without its comments. A missing file has none."""
    path = shipped("wordlists", *parts)
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    return [line for line in lines if line and not line.startswith("#")]


def cache_folder() -> Path:
    """Holds only what can be made again."""
    if home := os.environ.get("LADDER_HOME"):
        return Path(home).expanduser() / "cache"
    from platformdirs import user_cache_path

    return user_cache_path("ladderpress", appauthor=False)


def lists_folder() -> Path:
    """Holds the lists that the user added. Clearing the cache never touches it."""
    if home := os.environ.get("LADDER_HOME"):
        return Path(home).expanduser() / "lists"
    from platformdirs import user_data_path

    return user_data_path("ladderpress", appauthor=False) / "lists"


def optional_path(given: str | Path | None) -> Path | None:
    return None if given is None else Path(given)
