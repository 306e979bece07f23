"""A game as text: the record, its link, and reading either as people save it."""
