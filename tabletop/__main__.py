import sys

from tabletop.cli import main

# A spawned worker imports this module again, under another name.
if __name__ == "__main__":
    sys.exit(main())
