"""Play Demilune from this checkout: `python play.py`. Any arguments go to the `demilune` command."""

import os
import subprocess
import sys

from scripts.environment import prepare


def main() -> int:
    command = [str(prepare(".venv-play")), "-P", "-m", "demilune", *sys.argv[1:]]
    if os.name != "nt":  # Windows cannot replace one process with another.
        os.execv(command[0], command)
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
