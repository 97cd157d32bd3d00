from .rules import Dare, DareLook

RULES = Dare
LOOK = DareLook
