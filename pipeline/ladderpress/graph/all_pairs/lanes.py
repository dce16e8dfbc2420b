"""Rows of 64 numbers that a kernel holds in vector registers.

numba does not keep a loop's running sums in registers by itself, so these few operations name
LLVM's vector instructions. They work on any processor, and only inside compiled code.
"""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, register_model

from ladderpress.graph.all_pairs import LANES


class Row(types.Type):  # type: ignore[misc]
    def __init__(self, element: Any) -> None:
        self.bits = element.bitwidth
        super().__init__(f"Row({element})")


class _RowModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, row: Row) -> None:
        super().__init__(manager, row, ir.VectorType(ir.IntType(row.bits), LANES))


register_model(Row)(_RowModel)


def _operation(define: Callable[..., Any]) -> Callable[..., Any]:
    """`define` takes the argument types, and gives the signature and the code to emit."""
    operation: Callable[..., Any] = intrinsic(define)
    return operation


def _address(context: Any, builder: Any, array_type: Any, array: Any, index: Any) -> Any:
    data = context.make_array(array_type)(context, builder, array).data
    row = context.get_value_type(Row(array_type.dtype))
    return builder.bitcast(builder.gep(data, [index]), row.as_pointer())


@_operation
def load(typing: Any, array: Any, index: Any) -> Any:
    """`array[index : index + LANES]`"""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.load(_address(context, builder, array, *values), align=1)

    return Row(array.dtype)(array, types.uint64), emit


@_operation
def store(typing: Any, array: Any, index: Any, row: Any) -> Any:
    """`array[index : index + LANES] = row`"""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> None:
        builder.store(values[2], _address(context, builder, array, *values[:2]), align=1)

    return types.void(array, types.uint64, Row(array.dtype)), emit


@_operation
def filled(typing: Any, array: Any, value: Any) -> Any:
    """A row of the array's type, with `value` in every lane."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        empty = context.get_value_type(signature.return_type)(None)
        first = builder.insert_element(empty, values[1], ir.IntType(32)(0))
        return builder.shuffle_vector(first, empty, ir.VectorType(ir.IntType(32), LANES)(None))

    return Row(array.dtype)(array, array.dtype), emit


@_operation
def capped_sum(typing: Any, first: Any, second: Any) -> Any:
    """The sum in each lane. It sticks at the type's largest value and never wraps."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        vector = values[0].type
        add = cgutils.get_or_insert_function(
            builder.module,
            ir.FunctionType(vector, [vector, vector]),
            f"llvm.uadd.sat.v{LANES}i{first.bits}",
        )
        return builder.call(add, values)

    return first(first, first), emit


@_operation
def where(typing: Any, mask: Any, chosen: Any, other: Any) -> Any:
    """`chosen` in the lanes whose bit is set in `mask`, and `other` in the rest."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        bits = builder.bitcast(values[0], ir.VectorType(ir.IntType(1), LANES))
        return builder.select(bits, values[1], values[2])

    return chosen(types.uint64, chosen, chosen), emit


@_operation
def zeros(typing: Any, row: Any) -> Any:
    """A mask of the lanes that hold 0."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        equal = builder.icmp_unsigned("==", values[0], values[0].type(None))
        return builder.bitcast(equal, ir.IntType(LANES))

    return types.uint64(row), emit
