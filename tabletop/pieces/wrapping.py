"""Guessing how words will wrap, since a game cannot measure text."""

from bisect import bisect_right
from itertools import accumulate
from typing import Final
from unicodedata import combining

# About how wide each letter is at 12 px. Any other is taken to be wide.
_WIDTHS: Final = {
    **dict.fromkeys("abcdeghknopqsuvxyz", 7.1),
    **dict.fromkeys("ABCDEFGHJKLNOPQRSTUVXYZ+023456789", 8.4),
    **dict.fromkeys("iljI.,:;' \N{NO-BREAK SPACE}", 3.3),
    **dict.fromkeys("tfr1-", 4.8),
    **dict.fromkeys("mw", 10.4),
}


def _width(letter: str) -> float:
    return 0 if combining(letter) else _WIDTHS.get(letter, 12)


def lines_taken(words: str, width: float) -> int:
    """How many lines the words take at 12 px, erring on the high side."""
    count, used = 0, width
    for word in words.replace("\n", " ").split(" "):
        size = width_taken(word)
        if used + _WIDTHS[" "] + size <= width:
            used += _WIDTHS[" "] + size
        else:
            count, used = count + 1 + int(size // width), size % width
    return count + words.count("\n")


def width_taken(words: str) -> float:
    """Of one line at 12 px."""
    return sum(map(_width, words))


def cut_to(words: str, width: float) -> str:
    """As much of one line as fits at 12 px, with an ellipsis if that is not all of it."""
    used = list(accumulate(map(_width, words)))
    if not used or used[-1] <= width:
        return words
    return words[: max(1, bisect_right(used, width - 12))].rstrip() + "…"
