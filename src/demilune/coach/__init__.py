"""The coach: hints, verdicts and reviews. Importing it loads no solver kernel."""
