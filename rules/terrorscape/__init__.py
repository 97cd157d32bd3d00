"""Terrorscape, with Feral Instincts: three hidden survivors against one killer."""

from .module import TerrorscapeRules as RULES
from .table import TerrorscapeLook as LOOK

__all__ = ["LOOK", "RULES"]
