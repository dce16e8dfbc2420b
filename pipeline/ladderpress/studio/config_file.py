"""Settings as an ordinary config. One that exists keeps its comments and its other keys."""

from collections.abc import MutableMapping
from pathlib import Path
from typing import Any

import tomlkit
from msgspec import NODEFAULT, Struct, structs
from tomlkit.exceptions import TOMLKitError

from ladderpress.base.errors import LadderError
from ladderpress.base.files import write_files
from ladderpress.base.progress import Reporter
from ladderpress.reading.decoding import decode
from ladderpress.record.file import spare_name
from ladderpress.settings.book import BookSettings
from ladderpress.settings.paths import relative_to
from ladderpress.studio.shelf import content_of

_HEADING = "# In this folder, `ladder book book.toml --out .` makes the book again.\n\n"


def new_config(settings: BookSettings, path: Path) -> bytes:
    return (_HEADING + tomlkit.dumps(_keys(relative_to(settings, path.parent)))).encode()


def changed_config(old: BookSettings, new: BookSettings, path: Path, reporter: Reporter) -> bytes:
    """If a value that is replaced was the user's own, the config is first kept as it stands."""
    if not path.exists():
        return new_config(new, path)
    try:
        document = tomlkit.parse(decode(content := content_of(path), str(path)))
    except TOMLKitError as error:
        raise LadderError(f"{path} is not valid TOML: {error}. Mend it, or remove it.") from error
    if _merge(document, *(_keys(relative_to(each, path.parent)) for each in (old, new))):
        write_files({(spare := spare_name(path)): content})
        reporter.note(f"{path} had a value of its own for that, and is kept as {spare}.")
    return tomlkit.dumps(document).encode()


def _keys(value: Any) -> Any:
    """As tables and lists, without the defaults."""
    if isinstance(value, list):
        return list(map(_keys, value))
    if not isinstance(value, Struct):
        return value
    return {
        key.name: _keys(getattr(value, key.name))
        for key in structs.fields(value)
        if getattr(value, key.name)
        != (key.default if key.default_factory is NODEFAULT else key.default_factory())
    }


def _merge(table: MutableMapping[str, Any], old: dict[str, Any], new: dict[str, Any]) -> bool:
    """Writes what differs between `old` and `new`. Returns whether that lost some third value."""
    lost = False
    for key in (key for key in old | new if old.get(key) != new.get(key)):
        has = table.get(key)
        if isinstance(has, dict):
            lost |= _merge(has, old.get(key, {}), new.get(key, {}))
        elif (
            key == "section"
            and isinstance(has, list)
            and len(has) == len(old[key]) == len(new[key])
        ):
            lost |= any(list(map(_merge, has, old[key], new[key])))
        else:
            lost |= has not in (None, old.get(key), new.get(key))
            if key in new:
                table[key] = new[key]
            else:
                table.pop(key, None)
    return lost
