"""`python -m demilune` is the `demilune` command."""

import sys

from demilune.cli import main

if __name__ == "__main__":
    sys.exit(main())
