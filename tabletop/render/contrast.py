"""High contrast, which holds for everything that is painted after it is turned on."""

from PySide6.QtGui import QColor

from tabletop.pieces.colors import BLACK, WHITE, lighter

high = False


def set_high(on: bool) -> None:
    global high
    high = on


def legible(color: str) -> str:
    """For text: greys go to black or white, and colours grow lighter unless they are dark."""
    if not high:
        return color
    shade = QColor(color[:7])
    if max(shade.red(), shade.green(), shade.blue()) - min(shade.red(), shade.green(), shade.blue()) < 48:
        return WHITE if shade.lightness() > 100 else BLACK
    return lighter(color, 0.35) if shade.lightness() > 128 else color[:7]
