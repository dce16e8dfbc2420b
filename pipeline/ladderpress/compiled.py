"""`@kernel`: numba compilation, kept between runs in a cache that cannot break a run.

numba's own cache fails when it has nowhere to write, and trusts damaged files. This one keeps
each kernel in the user's cache folder behind a checksum, and compiles again on any doubt.
Kernels release the GIL, so plain threads run them side by side.
"""

import hashlib
import os
import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core import compiler, runtime, serialize
from numba.core.caching import NullCache

from ladderpress.errors import LadderError
from ladderpress.files import write_files
from ladderpress.locations import cache_folder

_Function = TypeVar("_Function", bound=Callable[..., Any])
_DIGEST_SIZE = hashlib.sha256().digest_size


def kernel(function: _Function) -> _Function:
    """Compiles a function that Python calls."""
    return _cached_kernel(function)


def kernel_without_allocation(function: _Function) -> _Function:
    """For a kernel that makes no array. It is spared the counting of references."""
    return _cached_kernel(function, _nrt=False)


def _cached_kernel(function: _Function, **options: bool) -> _Function:
    compile_ = numba.njit(nogil=True, error_model="numpy", no_cfunc_wrapper=True, **options)
    dispatcher = compile_(function)
    dispatcher._cache = _CheckedCache(function)
    return cast(_Function, dispatcher)


def helper(function: _Function) -> _Function:
    """Compiles a function that only kernels call. It is cached as a part of them."""
    options = {"error_model": "numpy", "no_cpython_wrapper": True, "no_cfunc_wrapper": True}
    return cast(_Function, numba.njit(**options)(function))


def thread_count() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class _CheckedCache(NullCache):  # type: ignore[misc]
    def __init__(self, function: Callable[..., Any]) -> None:
        self._name = function.__name__
        self._source_folder = Path(function.__code__.co_filename).parent

    def load_overload(self, signature: Any, context: Any) -> Any:
        with suppress(Exception):
            content = self._path(signature, context).read_bytes()
            digest, payload = content[:_DIGEST_SIZE], content[_DIGEST_SIZE:]
            if hashlib.sha256(payload).digest() == digest:
                runtime.rtsys.initialize(context)
                return compiler.CompileResult._rebuild(context, *pickle.loads(payload))
        return None

    def save_overload(self, signature: Any, result: Any) -> None:
        if result.library.has_dynamic_globals:
            return
        with suppress(LadderError, OSError):
            payload = serialize.dumps(result._reduce())
            path = self._path(signature, result.target_context)
            write_files({path: hashlib.sha256(payload).digest() + payload})

    def _path(self, signature: Any, context: Any) -> Path:
        processor = context.codegen().magic_tuple()
        build = (
            signature,
            processor,
            numba.__version__,
            sys.version,
            _sources(self._source_folder),
        )
        key = hashlib.sha256(repr(build).encode()).hexdigest()[:16]
        return cache_folder() / "kernels" / f"{self._name}-{key}.bin"


@cache
def _sources(folder: Path) -> str:
    """A kernel holds the code of its helpers, which may be in any module beside its own."""
    sources = (path.read_bytes() for path in sorted(folder.glob("*.py")))
    return hashlib.sha256(b"".join(sources)).hexdigest()
