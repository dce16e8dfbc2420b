"""`@kernel`: a function that numba compiles on demand. Until then numba is not imported.

Kernels release the GIL, so plain threads run them side by side. They make no arrays.
"""

import hashlib
import os
import shutil
import threading
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path
from typing import Any, Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from ladderpress.base.errors import LadderError
from ladderpress.base.locations import cache_folder
from ladderpress.base.locks import locked
from ladderpress.base.progress import Reporter

_Result = TypeVar("_Result")
_Function = TypeVar("_Function", bound=Callable[..., Any])

_SECONDS_TO_LOAD, _SECONDS_TO_COMPILE = 1.0, 15.0
_lock = threading.Lock()
# What numba has yet to be told of: each function, and a maker of what to compile in its place.
_helpers: list[tuple[Callable[..., Any], Callable[..., Any]]] = []


class kernel(Generic[_Result]):
    def __init__(self, function: Callable[..., _Result]) -> None:
        self._function = function
        self._compiled: dict[object, Callable[..., _Result]] = {}
        self._seconds_plain = 0.0

    def compiled(self, arguments: Sequence[Any], reporter: Reporter) -> Callable[..., _Result]:
        """For arguments of the same types as these."""
        # numba's own look at the types takes as long as a small search.
        types = tuple(getattr(each, "dtype", type(each)) for each in arguments)
        with _lock:
            if types not in self._compiled:
                self._compiled[types] = self._load(arguments, reporter)
        return self._compiled[types]

    def _load(self, arguments: Sequence[Any], reporter: Reporter) -> Any:
        try:
            import numba
        except ImportError as error:
            # Its wheel needs MSVCP140.dll, which comes with neither Windows nor Python.
            if "DLL load failed" not in str(error):
                raise
            raise LadderError(
                f"Windows cannot load a library that the search needs ({error}).",
                "Install Microsoft's free Visual C++ Redistributable (x64), and try again.",
            ) from error
        from numba.extending import overload

        while _helpers:
            function, body = _helpers.pop()
            overload(function, jit_options={"error_model": "numpy"}, strict=False)(body)
        signature = tuple(map(numba.typeof, arguments))
        jit = partial(numba.njit, signature, nogil=True, error_model="numpy")
        folder = kernel_folder() / f"{self._name}-{_digest([repr(signature).encode()])}"
        return _cached(jit, self._function, folder, reporter)

    def plain(self, *arguments: Any) -> _Result:
        """The same result with no compiling, a hundred times as slowly."""
        began = time.perf_counter()
        try:
            return self._function(*map(_viewed, arguments))
        finally:
            self._seconds_plain += time.perf_counter() - began

    @property
    def is_loaded(self) -> bool:
        return bool(self._compiled)

    def patience(self) -> float:
        """How many more seconds `plain` may take, before compiled code would have been quicker."""
        if self.is_loaded:
            return 0
        saved = any(kernel_folder().glob(f"{self._name}-*/seal"))
        return (_SECONDS_TO_LOAD if saved else _SECONDS_TO_COMPILE) - self._seconds_plain

    @cached_property
    def _name(self) -> str:
        """numba notices a change to the kernel's own file, but not to its helpers beside it."""
        folder = Path(self._function.__code__.co_filename).parent
        sources = map(Path.read_bytes, [Path(__file__), *sorted(folder.glob("*.py"))])
        return f"{self._function.__name__}-{_digest([bytes(folder), *sources])}"


def kernel_folder() -> Path:
    chosen = os.environ.get("NUMBA_CACHE_DIR")
    return Path(chosen, "ladderpress") if chosen else cache_folder() / "kernels"


def _cached(jit: Callable[..., Any], function: Any, folder: Path, reporter: Reporter) -> Any:
    """numba would run a damaged file, so its folder is kept only while a seal matches it."""
    from numba import config

    def contents() -> bytes:
        return _digest(map(Path.read_bytes, sorted(folder.glob("*/*")))).encode()

    seal, label, compiled = folder / "seal", "Compiling the search, for this and later runs", None
    with suppress(OSError), locked(folder.with_suffix(".lock"), "the compiled search", reporter):
        if seal.is_file() and seal.read_bytes() == contents():
            label = "Loading the compiled search"
        elif folder.exists():
            shutil.rmtree(folder)
        folder.mkdir(exist_ok=True)
        # This is NUMBA_CACHE_DIR, which numba has read already. A host program keeps its own.
        usual, config.CACHE_DIR = config.CACHE_DIR, str(folder)
        try:
            with reporter.task(label):
                compiled = jit(cache=True)(function)
        finally:
            config.CACHE_DIR = usual
        seal.write_bytes(contents())
    if compiled:
        return compiled
    with reporter.task("Compiling the search, which the cache cannot hold"):
        return jit()(function)


def _digest(parts: Iterable[bytes]) -> str:
    return hashlib.sha256(b"".join(parts)).hexdigest()[:12]


def helper(function: _Function) -> _Function:
    """Marks a function that only kernels call. It is compiled and saved as a part of them."""
    _helpers.append((function, lambda *types: function))
    return function


def _cast_to(kind: Any) -> Callable[[int], int]:
    """A cast that wraps in plain Python just as it does in compiled code."""
    least, count = int(np.iinfo(kind).min), 2 ** np.iinfo(kind).bits

    def wrapped(number: int) -> int:
        return int((number - least) % count + least)

    _helpers.append((wrapped, lambda number: lambda number: kind(number)))
    return wrapped


int64, uint32, uint64 = map(_cast_to, (np.int64, np.uint32, np.uint64))


def scratch(like: NDArray[Any], length: int) -> NDArray[Any]:
    """An unset array of `like`'s type and of a constant length, on a kernel's stack.

    The compiler knows that nothing overlaps it, and so can hold it in vector registers.
    """
    return np.empty(length, like.dtype)


def _scratch_on_stack(like: Any, length: Any) -> Callable[..., Any] | None:
    from llvmlite import ir
    from numba import carray, types
    from numba.extending import intrinsic

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        with builder.goto_entry_block():
            return builder.alloca(ir.IntType(like.dtype.bitwidth), length.literal_value)

    if not isinstance(length, types.IntegerLiteral):
        return None
    reserve = intrinsic(lambda typing: (types.CPointer(like.dtype)(), emit))
    return lambda like, length: carray(reserve(), length)


_helpers.append((scratch, _scratch_on_stack))


def _viewed(given: Any) -> Any:
    """Arrays as memoryviews, whose items are Python's own numbers."""
    if isinstance(given, tuple):
        return type(given)(*map(_viewed, given))
    return given.data if isinstance(given, np.ndarray) else given


def thread_count() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
