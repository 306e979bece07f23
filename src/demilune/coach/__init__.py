"""The coach: hints, verdicts and reviews."""
