"""Kernels under Pyodide, where the browser itself runs them."""

from functools import cache
from pathlib import Path
from typing import Any

from js import Object, Uint8Array, WebAssembly
from pyodide.ffi import JsException, to_js

from demilune.solver.kernel import NO_MEMORY, KernelFailure, trapped
from demilune.solver.kernel_layout import HEAP, MEMORY, PAGE, STACK, STACK_POINTER


@cache
def _compiled(name: str) -> Any:
    return WebAssembly.Module.new(to_js((Path(__file__).parent / name / "kernel.wasm").read_bytes()))


class BrowserInstance:
    def __init__(self, name: str) -> None:
        try:
            self._memory = WebAssembly.Memory.new(initial=HEAP // PAGE)
        except JsException as error:
            raise KernelFailure(NO_MEMORY) from error
        stack = WebAssembly.Global.new(_object({"value": "i32", "mutable": True}), STACK)
        imports = _object({"env": {MEMORY: self._memory, STACK_POINTER: stack}})
        self._jobs = WebAssembly.Instance.new(_compiled(name), imports).exports

    def write(self, address: int, data: bytes) -> None:
        Uint8Array.new(self._memory.buffer, address, len(data)).assign(data)

    def call(self, job: str) -> None:
        try:
            getattr(self._jobs, job)()
        except JsException as trap:
            raise trapped(job, unreachable="unreachable" in trap.message.lower()) from trap

    def read(self, address: int, size: int) -> bytes:
        return bytes(Uint8Array.new(self._memory.buffer, address, size).to_bytes())

    def close(self) -> None:
        """The browser frees the memory once nothing refers to it."""
        del self._memory, self._jobs


def _object(fields: dict[str, Any]) -> Any:
    return to_js(fields, dict_converter=Object.fromEntries)
