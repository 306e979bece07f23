"""Solves Klondike and Canfield, and plans the way to a new card."""
