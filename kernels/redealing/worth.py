"""How often a fair player wins from a Klondike state, by a network with one hidden layer."""

from pathlib import Path
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from demilune.solver.redealing.encoding import Variant
from kernels.compiling import Array, inlined
from kernels.memory import reserve
from kernels.redealing.features import FEATURES

UNITS, LEAK = 32, 0.1
SURE = 1 << 20  # The worth of a win.
STEP = 2.0**-13  # A stored weight is a byte, times the byte that ends its row, times this.

# `tools/train_klondike.py` made these: one network for unlimited passes, and one for limited.
LEARNED = Path(__file__).with_name("learned.npz")
with np.load(LEARNED) as _learned:
    _STORED = np.stack([_learned["unlimited"], _learned["limited"]])


@inlined
def learned_weights(variant: Variant) -> Array:
    weights, stored = reserve((FEATURES, UNITS), np.float32), _STORED[int(variant.limited)]
    for row in range(FEATURES):
        for unit in range(UNITS):
            weights[row, unit] = stored[row, unit] * stored[row, UNITS] * STEP
    return weights


@intrinsic
def _add_rows(_: Any, weights: Any, rows: Any, total: Any) -> Any:
    """A loop in Python would keep the sums in memory. This keeps them in the processor's vector registers."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        table, picked, out = (
            context.make_array(kind)(context, builder, array)
            for kind, array in zip(signature.args, arguments, strict=True)
        )
        vector = ir.VectorType(ir.FloatType(), UNITS)
        sums, first = (
            cgutils.alloca_once_value(builder, vector(None)),
            builder.bitcast(table.data, vector.as_pointer()),
        )
        with cgutils.for_range(builder, picked.nitems) as loop:
            row = builder.zext(builder.load(builder.gep(picked.data, [loop.index])), ir.IntType(32))
            builder.store(
                builder.fadd(builder.load(sums), builder.load(builder.gep(first, [row]), align=4)), sums
            )
        builder.store(builder.load(sums), builder.bitcast(out.data, vector.as_pointer()), align=4)

    return types.void(weights, rows, total), emit


@inlined
def chance(weights: Array, rows: Array, units: Array) -> float:
    """It leaves the hidden layer in `units`. Its sums have a fixed order, so every machine agrees."""
    _add_rows(weights, rows[1:], units)
    for unit in range(UNITS):
        units[unit] = max(units[unit], np.float32(LEAK) * units[unit])
    lead = 0.0
    for unit in range(UNITS):
        lead += units[unit] * weights[rows[0], unit]
    odds = 1 + min(max(lead, -20), 20) / 256  # A kernel has no exp, but this to the power of 256 is near it.
    for _ in range(8):
        odds *= odds
    return odds / (1 + odds)
