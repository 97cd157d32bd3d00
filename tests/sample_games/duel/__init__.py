from .look import DuelLook
from .rules import Duel

RULES = Duel
LOOK = DuelLook
