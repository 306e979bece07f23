"""What the table may ask, apart from any transport. It needs only the standard library."""
