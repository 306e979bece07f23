"""Crescent's solver. Only the modules that need Numba load it."""
