"""The pages, and all that they load."""
