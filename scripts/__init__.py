"""What play.py and check.py share. It runs before anything is installed, so it uses only Python itself."""

import sys

if sys.version_info < (3, 11):  # noqa: UP036 (this is for whoever has an older one)
    sys.exit(f"Demilune needs Python 3.11 or later. This is Python {sys.version.split()[0]}.")
