"""Arrays in a kernel's memory.

Each job takes its arrays in turn from the start of the heap, and nothing is ever freed. The memory is
blank at first. So a job that is called again with the same sizes finds its arrays as it left them, and
that is how a search goes on. A job that must start afresh clears what it needs.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import binding
from numba import carray, types
from numba.extending import intrinsic, overload
from numba.np.numpy_support import as_dtype

from demilune.solver.kernel_layout import HEADER, HEAP, PAGE
from kernels.compiling import OPTIONS, Array, compiled, inlined, signed

ANSWER, ANSWER_LENGTH, FREE = range(3)  # The words of the header.

# WebAssembly's own instructions. The build gives them their real names, which Numba would refuse.
_pages = types.ExternalFunction("wasm.memory.size.i32", types.int32(types.int32))
_grow = types.ExternalFunction("wasm.memory.grow.i32", types.int32(types.int32, types.int32))
for _instruction in _pages, _grow:
    binding.add_symbol(_instruction.symbol, 1)  # Numba also links a native copy, which never runs.


@intrinsic
def _array_at(_: Any, address: Any, shape: Any, dtype: Any) -> Any:
    array, kind = types.Array(dtype.dtype, getattr(shape, "count", 1), "C"), as_dtype(dtype.dtype)

    def emit(context: Any, builder: Any, _: Any, arguments: Any) -> Any:
        place = builder.inttoptr(arguments[0], context.get_value_type(types.voidptr)), arguments[1]
        return context.compile_internal(
            builder, lambda pointer, shape: carray(pointer, shape, kind), array(types.voidptr, shape), place
        )

    return array(address, shape, dtype), emit


array_at: Callable[[int, Any, Any], Array] = _array_at  # Takes an address, a shape and a type.


@inlined
def viewed(array: Array, shape: Any, dtype: Any) -> Array:
    """The same bytes, in another shape or type."""
    return array_at(array.ctypes.data, shape, dtype)


@inlined
def header() -> Array:
    return array_at(HEADER, 3, np.int64)


def reserve(shape: Any, dtype: Any) -> Array:
    """An array from the heap. Training calls this from Python, and gets one of NumPy's."""
    return np.zeros(shape, dtype)


@overload(reserve, jit_options=OPTIONS | {"forceinline": True})
def _reserve(shape: Any, dtype: Any) -> Any:
    def from_heap(shape: Any, dtype: Any) -> Array:
        array = array_at(header()[FREE], shape, dtype)
        _take(array.nbytes)
        return array

    return from_heap


@compiled
def _take(size: int) -> None:
    header()[FREE] += size + 15 & -16
    lacking = header()[FREE] // PAGE + 1 - _pages(0)
    if lacking > 0 and _grow(0, lacking) < 0:
        raise MemoryError


@inlined
def begin_job() -> None:
    header()[FREE] = HEAP


def counters(*names: str) -> Any:
    """The type of a record of named numbers. In one, a search keeps its place between calls."""
    return np.dtype([(name, np.int64) for name in names], align=True)


@inlined
def copy(source: Array, target: Array) -> None:
    for at in range(len(source)):
        target[at] = source[at]


@compiled
def copied(numbers: Array, dtype: Any) -> Array:
    array = reserve(len(numbers), dtype)
    copy(numbers, array)
    return array


@compiled
def report(outcome: int, work: int, line: Array) -> Array:
    """A search's answer."""
    answer = reserve(2 + len(line), np.int64)
    answer[0], answer[1] = signed(outcome), signed(work)
    copy(line, answer[2:])
    return answer
