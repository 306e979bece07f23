"""A simulated Crescent player who reads a few moves ahead. It grades deals, and the site never runs it."""
