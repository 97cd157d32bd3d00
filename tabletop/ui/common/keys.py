"""Each command's keys, with the user's changes. A command is named by its id."""

import sys
from typing import Final

from PySide6.QtCore import QKeyCombination, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

from tabletop.storage.settings import Settings
from tabletop.ui.common.app_commands import ANYWHERE, COMMANDS, REPLAY, WINDOW, keyed_commands

# A PC keyboard's rows, by the scan code of their first key.
_ROWS: Final = {2: "1234567890", 16: "QWERTYUIOP", 30: "ASDFGHJKL", 44: "ZXCVBNM"}
_US_KEYS: Final = {first + place: key for first, row in _ROWS.items() for place, key in enumerate(row)}


def keys_for(command: str, settings: Settings) -> list[QKeySequence]:
    """A stored key that makes no sense leaves the usual ones."""
    own = QKeySequence(settings.keys.get(command, ""))
    if own.toString() or command not in COMMANDS:
        return [own] if own.toString() else []
    # A key may have been given away before this command existed.
    taken = [QKeySequence(key) for other, key in settings.keys.items() if _work_together(command, other)]
    return [key for key in map(QKeySequence, COMMANDS[command].usual_keys) if key not in taken]


def _work_together(command: str, other: str) -> bool:
    if other == command or other not in COMMANDS:
        return False
    places = {COMMANDS[command].place, COMMANDS[other].place}
    return REPLAY not in places or places <= {REPLAY, ANYWHERE, WINDOW}


def key_words(command: str, settings: Settings) -> str:
    """Its keys as this system writes them, without those that only repeat another."""
    keys = (key.toString(QKeySequence.SequenceFormat.NativeText) for key in keys_for(command, settings))
    return ", ".join(
        dict.fromkeys(
            key.replace("Return", "Enter").replace("Backtab", "Tab") for key in keys if key != "Backtab"
        )
    )


def command_for(event: QKeyEvent, place: str, settings: Settings) -> str:
    modifiers = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
    pressed = QKeySequence(QKeyCombination(modifiers, Qt.Key(event.key())))
    return next((each.id for each in keyed_commands(place) if pressed in keys_for(each.id, settings)), "")


def key_by_place(event: QKeyEvent) -> QKeySequence:
    """What the same key types on a US keyboard, for layouts with no Latin letters or no unshifted digits."""
    # X11 and Wayland count from 8. macOS gives no scan codes.
    key = _US_KEYS.get(event.nativeScanCode() - 8 * (sys.platform == "linux"))
    typed = chr(event.key()) if event.key() < Qt.Key.Key_Escape else ""
    if key is None or (key.isalpha() and typed.isascii()):
        return QKeySequence()
    return QKeySequence(QKeyCombination(event.modifiers(), Qt.Key(ord(key))))


def rival_for(command: str, key: QKeySequence, settings: Settings) -> str:
    """The words of the other command that has this key where both work, if there is one."""
    place = COMMANDS[command].place
    for other in keyed_commands():
        if _work_together(command, other.id) and key in keys_for(other.id, settings):
            return other.words
    return "Draw that many" if key.toString().isdecimal() and place != REPLAY else ""
