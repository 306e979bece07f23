"""HTTP, and the processes that the coach runs in."""
