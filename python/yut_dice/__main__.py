"""`python -m yut_dice`, the same as `yut-dice`."""

import sys

from ._cli import main

if __name__ == "__main__":
    sys.exit(main())
