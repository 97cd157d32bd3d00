"""Raiders: one published encounter, inside a solo journey of our own."""

from .module import RaidersRules as RULES
from .table import RaidersLook as LOOK

__all__ = ["LOOK", "RULES"]
