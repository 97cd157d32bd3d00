from tabletop.api import CardLook

from .rules import MyGame

RULES = MyGame
LOOK = CardLook
