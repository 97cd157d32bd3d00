"""The import name under which bundled and users' game folders load."""

from tabletop.paths import RULES_DIR

__path__ = [str(RULES_DIR)]
