"""Searches that know every card. `registry` says which one plays each game."""
