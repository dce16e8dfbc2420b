"""numba, which turns a kernel into machine code. It is slow to import, so only this file does."""

from collections.abc import Callable, Sequence
from typing import Any

import numba
from numba.core.registry import CPUDispatcher

_OPTIONS = {
    "nopython": True,
    "error_model": "numpy",
    "no_cfunc_wrapper": True,
    "no_cpython_wrapper": True,
    "_nrt": False,
}
_registered: list[Any] = []  # numba keeps only weak references


def machine_code(function: Callable[..., Any], arguments: Sequence[Any]) -> tuple[str, bytes]:
    """The function's symbol, and an object file that needs nothing of numba to run."""
    dispatcher, types = _dispatcher(function), tuple(map(numba.typeof, arguments))
    dispatcher.compile(types)
    result = dispatcher.overloads[types]
    return result.fndesc.mangled_name, result.library._get_compiled_object()


def register(function: Callable[..., Any], body: Callable[..., Any]) -> None:
    """Where compiled code calls `function`, it will run `body`."""
    _registered.append(dispatcher := _dispatcher(body))
    dispatcher.typingctx.insert_global(function, numba.types.Dispatcher(dispatcher))


def _dispatcher(function: Callable[..., Any]) -> Any:
    return CPUDispatcher(function, targetoptions=_OPTIONS)
