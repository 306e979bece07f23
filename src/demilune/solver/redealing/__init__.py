"""The solver of Klondike and Canfield, around the kernel that is built from `kernels/redealing/`."""
