"""Kernels outside a browser, where wasmtime runs them."""

import atexit
from functools import cache
from pathlib import Path
from typing import cast

from demilune.solver.kernel import NO_MEMORY, KernelFailure, trapped
from demilune.solver.kernel_layout import HEAP, MEMORY, PAGE, STACK, STACK_POINTER


def _unable(error: Exception) -> KernelFailure:
    detail = str(error).partition("\n")[0]
    return KernelFailure("The solver needs wasmtime, which cannot run on this machine", detail)


try:
    import wasmtime
except (ImportError, OSError, RuntimeError) as error:  # No package, no library, or an unknown system or CPU.
    raise _unable(error) from error


@cache
def _compiled(name: str) -> tuple[wasmtime.Engine, wasmtime.Module, list[str | None]]:
    """The engine, the kernel's module, and the names of its imports."""
    config = wasmtime.Config()
    config.parallel_compilation = False  # Its threads would not survive a fork by the calling program.
    engine = wasmtime.Engine(config)
    try:
        module = wasmtime.Module(engine, (Path(__file__).parent / name / "kernel.wasm").read_bytes())
    except wasmtime.WasmtimeError as error:  # As when the system forbids code that is made at run time.
        raise _unable(error) from error
    return engine, module, [each.name for each in module.imports]


# Freed later, as Python takes its modules apart, wasmtime's objects would each print a traceback.
atexit.register(_compiled.cache_clear)


class WasmtimeInstance:
    def __init__(self, name: str) -> None:
        engine, module, imports = _compiled(name)
        self._store = store = wasmtime.Store(engine)
        try:
            self._memory = wasmtime.Memory(store, wasmtime.MemoryType(wasmtime.Limits(HEAP // PAGE, None)))
        except wasmtime.WasmtimeError as error:
            raise KernelFailure(f"{NO_MEMORY}, or met a limit on addresses such as ulimit -v") from error
        stack = wasmtime.Global(store, wasmtime.GlobalType(wasmtime.ValType.i32(), True), STACK)
        given: dict[str | None, wasmtime.Memory | wasmtime.Global] = {
            MEMORY: self._memory,
            STACK_POINTER: stack,
        }
        self._jobs = wasmtime.Instance(store, module, [given[each] for each in imports]).exports(store)

    def write(self, address: int, data: bytes) -> None:
        self._memory.write(self._store, data, address)

    def call(self, job: str) -> None:
        try:
            cast(wasmtime.Func, self._jobs[job])(self._store)
        except wasmtime.Trap as trap:
            raise trapped(job, unreachable=trap.trap_code == wasmtime.TrapCode.UNREACHABLE) from trap

    def read(self, address: int, size: int) -> bytes:
        return bytes(self._memory.read(self._store, address, address + size))

    def close(self) -> None:
        self._store.close()
