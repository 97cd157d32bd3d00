"""Guessing how words will wrap, since a game cannot measure text."""

from typing import Final

# About how wide each letter is at 12 px. Any other is taken to be wide.
_WIDTHS: Final = {
    **dict.fromkeys("abcdeghknopqsuvxyz", 7.1),
    **dict.fromkeys("ABCDEFGHJKLNOPQRSTUVXYZ+023456789", 8.4),
    **dict.fromkeys("iljI.,:;' \N{NO-BREAK SPACE}", 3.3),
    **dict.fromkeys("tfr1-", 4.8),
    **dict.fromkeys("mw", 10.4),
}


def lines_taken(words: str, width: float) -> int:
    """How many lines the words take at 12 px, erring on the high side."""
    count, used = 0, width
    for word in words.replace("\n", " ").split(" "):
        size = sum(_WIDTHS.get(letter, 12) for letter in word)
        if used + _WIDTHS[" "] + size <= width:
            used += _WIDTHS[" "] + size
        else:
            count, used = count + 1 + int(size // width), size % width
    return count + words.count("\n")
