"""Feralis: a duel of incubating creatures, Divine Skills and Catalysts."""

from .module import FeralisRules as RULES
from .table import FeralisLook as LOOK

__all__ = ["LOOK", "RULES"]
