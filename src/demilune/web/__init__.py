"""The site: its pages, its API and the files that the browser runs."""
