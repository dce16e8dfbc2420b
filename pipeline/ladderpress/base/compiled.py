"""`@kernel`: a function that numba compiles when it is first called. Cheap to import.

Kernels release the GIL, so plain threads run them side by side. They take arrays, whole numbers and
tuples of those, and return up to two signed 64-bit numbers. They make no arrays, so they need no
runtime.
"""

import hashlib
import os
import threading
import time
from collections.abc import Callable, Sequence
from functools import partial
from importlib import util
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any, Generic, ParamSpec, TypeVar, cast

import numpy as np

from ladderpress.base.locations import cache_folder

if TYPE_CHECKING:
    from ladderpress.base.machine import Routine

_Given = ParamSpec("_Given")
_Result = TypeVar("_Result")
_Function = TypeVar("_Function", bound=Callable[..., Any])

_SECONDS_TO_LOAD, _SECONDS_TO_COMPILE = 0.2, 4.0
_COMPILER_FILES = "compiled.py", "compiler.py", "machine.py"  # a change outdates every saved kernel
_lock = threading.Lock()
# What numba has yet to be told of: each function, and the one to compile in its place.
_helpers: list[tuple[Callable[..., Any], Callable[..., Any]]] = []
_imports: list[Callable[[], None]] = []


class kernel(Generic[_Given, _Result]):
    def __init__(self, function: Callable[_Given, _Result]) -> None:
        self._function = function
        self._routines: dict[object, Routine] = {}
        self._seconds_plain = 0.0

    def __call__(self, *arguments: _Given.args, **named: _Given.kwargs) -> _Result:
        from ladderpress.base.machine import Routine, signature_of

        with _lock:
            if (signature := signature_of(arguments)) not in self._routines:
                make = partial(self._machine_code, arguments)
                self._routines[signature] = Routine(self._file_stem(), signature, make)
        numbers = self._routines[signature](arguments)
        results: dict[object, Any] = {None: None, int: numbers[0], tuple[int, int]: tuple(numbers)}
        return cast(_Result, results[self._function.__annotations__["return"]])

    def _machine_code(self, arguments: Sequence[Any]) -> tuple[str, bytes]:
        from ladderpress.base.compiler import machine_code, register

        while _imports:
            _imports.pop()()
        while _helpers:
            register(*_helpers.pop())
        return machine_code(self._function, arguments)

    def plain(self, *arguments: _Given.args, **named: _Given.kwargs) -> _Result:
        """The same result with no compiling, a hundred times as slowly."""
        began, function = time.perf_counter(), cast(Callable[..., _Result], self._function)
        try:
            return function(*map(_viewed, arguments), **named)
        finally:
            self._seconds_plain += time.perf_counter() - began

    def patience(self) -> float:
        """How many more seconds `plain` may take, before compiled code would have been quicker."""
        if self._routines:
            return 0
        stem = self._file_stem()
        saved = any(stem.parent.glob(f"{stem.name}-*"))
        return (_SECONDS_TO_LOAD if saved else _SECONDS_TO_COMPILE) - self._seconds_plain

    def _file_stem(self) -> Path:
        """A kernel holds the code of its helpers, which may be in any module beside its own."""
        folder = Path(self._function.__code__.co_filename).parent
        sources = [*map(Path(__file__).with_name, _COMPILER_FILES), *sorted(folder.glob("*.py"))]
        digest = hashlib.sha256(b"".join(map(Path.read_bytes, sources)))
        return cache_folder() / "kernels" / f"{self._function.__name__}-{digest.hexdigest()[:12]}"


def helper(function: _Function) -> _Function:
    """Marks a function that only kernels call. It is compiled and saved as a part of them."""
    _helpers.append((function, function))
    return function


def when_compiling(name: str) -> ModuleType:
    """A module that imports numba, and so stays empty until a kernel is compiled."""
    spec = util.find_spec(name)
    assert spec and spec.loader
    module = util.module_from_spec(spec)
    _imports.append(partial(spec.loader.exec_module, module))
    return module


def _cast_to(kind: Any) -> Callable[[int], int]:
    """A cast that wraps in plain Python just as it does in compiled code."""
    least, count = int(np.iinfo(kind).min), 2 ** np.iinfo(kind).bits

    def wrapped(number: int) -> int:
        return int((number - least) % count + least)

    _helpers.append((wrapped, lambda number: kind(number)))
    return wrapped


int64, uint32, uint64 = map(_cast_to, (np.int64, np.uint32, np.uint64))


def _viewed(given: Any) -> Any:
    """Arrays as memoryviews, whose items are Python's own numbers."""
    if isinstance(given, tuple):
        return type(given)(*map(_viewed, given))
    return given.data if isinstance(given, np.ndarray) else given


def thread_count() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
