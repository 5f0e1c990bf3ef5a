"""`python -m pyrules` is the `pyrules` command."""

import sys

from pyrules.cli import main

if __name__ == "__main__":
    sys.exit(main())
