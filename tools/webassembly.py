"""Compiles a kernel's jobs to WebAssembly, with Numba and the LLVM that comes with it.

LLVM's object file runs as it is, so no linker is needed. It imports its memory and its stack pointer.
"""

import os
from collections.abc import Callable, Iterator
from importlib import import_module

# Numba must leave its code unoptimised, or it would be shaped for this machine. It reads this on import.
os.environ["NUMBA_OPT"] = "0"

import numba
import wasmtime
from llvmlite import binding as llvm

from demilune.solver.kernel_layout import MEMORY, PAGE, STACK, STACK_POINTER
from kernels.compiling import OPTIONS, Array
from kernels.entry import entry_to
from tools.llvm_edits import edited

TRIPLE = "wasm32-unknown-unknown"
FEATURES = "+bulk-memory,+mutable-globals,+nontrapping-fptoint,+sign-ext,+simd128"  # All in Safari 16.5.

# Numba's function takes places for its result and its exception, and gives 0 unless it raised one.
# The only one that a kernel raises is MemoryError, which becomes the trap "unreachable".
EXPORT = """
define void @{job}() "wasm-export-name"="{job}" {{
  %unused = alloca i64
  %status = call i32 @"{function}"(ptr %unused, ptr %unused)
  %raised = icmp sgt i32 %status, 0
  br i1 %raised, label %trap, label %done
trap:
  call void @llvm.trap()
  unreachable
done:
  ret void
}}
"""


def compile_kernel(name: str) -> bytes:
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(TRIPLE).create_target_machine("mvp", FEATURES, 3, "static", "default")
    jobs = import_module(f"kernels.{name}.jobs").JOBS
    module, *others = (_module_of(job, machine) for job in jobs)
    for other in others:
        module.link_in(other)
    for value in *module.functions, *module.global_variables:
        if not value.is_declaration and value.name not in [job.__name__ for job in jobs]:
            value.linkage = "internal"  # So that LLVM may change or drop it.
    tuning = llvm.create_pipeline_tuning_options(speed_level=3)
    tuning.slp_vectorization = True
    builder = llvm.create_pass_builder(machine, tuning)
    builder.getModulePassManager().run(module, builder)
    wasm = b"".join(_without_linker_notes(machine.emit_object(module)))
    _check(name, wasm)
    return wasm


def _module_of(job: Callable[..., Array], machine: llvm.TargetMachine) -> llvm.ModuleRef:
    """The LLVM code of a job and all that it calls."""
    entry = numba.njit((), **OPTIONS, no_cpython_wrapper=True)(entry_to(job)).overloads[()]
    code = entry.library.get_llvm_str() + EXPORT.format(job=job.__name__, function=entry.fndesc.mangled_name)
    module = llvm.parse_assembly(edited(code, job.__name__))
    module.triple, module.data_layout = TRIPLE, str(machine.target_data)
    return module


def _without_linker_notes(wasm: bytes) -> Iterator[bytes]:
    """The preamble, and each section but the custom ones. Those hold names that differ from run to run."""
    yield wasm[:8]
    start = 8
    while start < len(wasm):
        # A section is its kind, its size, and its contents. LLVM always gives the size five bytes of 7 bits.
        end = start + 6 + sum((byte & 127) << 7 * at for at, byte in enumerate(wasm[start + 1 : start + 6]))
        if wasm[start]:
            yield wasm[start:end]
        start = end


def _check(name: str, wasm: bytes) -> None:
    imports = wasmtime.Module(wasmtime.Engine(), wasm).imports
    if lacking := [each.name for each in imports if each.name not in (MEMORY, STACK_POINTER)]:
        raise SystemExit(f"The {name} kernel needs {lacking}, which no runtime gives it. See docs/solver.md.")
    memory = imports[0].type
    if not isinstance(memory, wasmtime.MemoryType) or memory.limits.min >= STACK // PAGE:
        raise SystemExit(f"The constants of the {name} kernel leave no room for its stack. Raise STACK.")
