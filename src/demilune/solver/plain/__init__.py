"""One search in plain Python, for the games that have none of their own."""
