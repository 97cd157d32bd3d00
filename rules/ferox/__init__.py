"""Ferox: a film crew against four tribes, over six encounters."""

from .module import FeroxRules as RULES
from .table import FeroxLook as LOOK

__all__ = ["LOOK", "RULES"]
