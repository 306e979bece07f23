"""What every game is made of: cards, positions, moves, options and the shuffle."""
