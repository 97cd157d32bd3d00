"""Every game's code is imported as a subpackage of this one, wherever its folder is."""

from tabletop.paths import RULES_DIR

__path__ = [str(RULES_DIR)]
