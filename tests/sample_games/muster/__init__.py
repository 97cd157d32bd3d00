from .rules import Muster, MusterLook

RULES = Muster
LOOK = MusterLook
