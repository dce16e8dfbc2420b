"""A kernel's machine code: kept in the cache behind a checksum, and called with no numba.

numba's own cache fails when it has nowhere to write, trusts damaged files, and takes half a second
to open. This one compiles again on any doubt.
"""

import ctypes
import hashlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
from llvmlite import binding as llvm

from ladderpress.base.errors import LadderError
from ladderpress.base.files import write_files

_DIGEST_SIZE = hashlib.sha256().digest_size


class Routine:
    """One kernel, for arguments of one signature."""

    def __init__(
        self, stem: Path, signature: object, make: Callable[[], tuple[str, bytes]]
    ) -> None:
        llvm.initialize_native_target()
        llvm.initialize_native_asmprinter()
        triple = llvm.get_process_triple()
        build = signature, triple, llvm.get_host_cpu_features().flatten(), llvm.llvm_version_info
        key = hashlib.sha256(repr(build).encode()).hexdigest()[:16]
        symbol, code = _cached(stem.with_name(f"{stem.name}-{key}.bin"), make)
        machine = llvm.Target.from_triple(triple).create_target_machine(jit=True)
        self._engine = llvm.create_mcjit_compiler(llvm.parse_assembly(""), machine)
        self._engine.add_object_file(llvm.ObjectFileRef.from_data(code))
        self._engine.finalize_object()
        self._address = self._engine.get_function_address(symbol)
        self._function: Any = None

    def __call__(self, arguments: Sequence[Any]) -> Sequence[int]:
        """By numba's calling convention: a place for the result, one for an error, the rest."""
        result, error = (ctypes.c_int64 * 2)(), ctypes.c_void_p()
        words = [ctypes.addressof(result), ctypes.addressof(error), *_words(arguments)]
        if not self._function:
            kind = ctypes.CFUNCTYPE(ctypes.c_int32, *[ctypes.c_int64] * len(words))
            self._function = kind(self._address)
        if self._function(*words) > 0:
            raise RuntimeError("A compiled search failed.")
        return result[:]


def signature_of(given: Any) -> object:
    """All that the machine code depends on."""
    if isinstance(given, tuple):
        return tuple(map(signature_of, given))
    if isinstance(given, np.ndarray):
        return given.dtype.str, given.ndim, given.flags.c_contiguous
    assert isinstance(given, int)
    return int


def _words(values: Sequence[Any]) -> Iterator[int]:
    for value in values:
        if isinstance(value, tuple):
            yield from _words(value)
        elif isinstance(value, np.ndarray):  # the first two are its owners, which no kernel uses
            yield from (0, 0, value.size, value.itemsize, value.ctypes.data)
            yield from (*value.shape, *value.strides)
        else:
            yield value


def _cached(path: Path, make: Callable[[], tuple[str, bytes]]) -> tuple[str, bytes]:
    with suppress(OSError):
        content = path.read_bytes()
        digest, payload = content[:_DIGEST_SIZE], content[_DIGEST_SIZE:]
        if hashlib.sha256(payload).digest() == digest:
            name, _, code = payload.partition(b"\n")
            return name.decode(), code
    symbol, code = make()
    payload = symbol.encode() + b"\n" + code
    with suppress(LadderError, OSError):
        write_files({path: hashlib.sha256(payload).digest() + payload})
    return symbol, code
