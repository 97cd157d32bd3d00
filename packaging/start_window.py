import sys

from tabletop.cli.windowed import main

sys.exit(main())
