"""Solves Klondike and Canfield, and lists the ways to turn up a new card."""
