"""The solvers' inner loops. `tools/build_kernels.py` compiles each folder here into WebAssembly."""
