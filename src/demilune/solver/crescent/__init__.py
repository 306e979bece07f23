"""Crescent's solver, around the kernel that is built from `kernels/crescent/`."""
