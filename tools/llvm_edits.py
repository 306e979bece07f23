"""What is changed in Numba's LLVM code, to fit it for a world without Python."""

import re

EDITS = [
    (r" nsw\b", ""),  # A promise that a signed number never overflows. Hashes do, and would lose parts.
    (r"call void @NRT_(incref|decref).*", ""),  # A kernel's arrays are never freed, so nothing is counted.
    (r"store ptr @\.const\.picklebuf.*", ""),  # An exception's details, which name files on this machine.
    ("internal constant", "internal unnamed_addr constant"),  # So that copies of a table are merged.
    (r"@wasm\.", "@llvm.wasm."),  # The instructions that `kernels/memory.py` calls.
]


def edited(code: str, job: str) -> str:
    """Every job needs every edit, if only for the code that takes its answer's array from the heap."""
    for pattern, replacement in EDITS:
        code, count = re.subn(pattern, replacement, code)
        if not count:
            raise SystemExit(
                f'Nothing in the LLVM code of the job {job} matches "{pattern}". '
                "If Numba now writes it another way, mend EDITS in tools/llvm_edits.py."
            )
    return code
