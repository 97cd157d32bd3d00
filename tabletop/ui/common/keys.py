"""Every command's keys, and the user's changes to them."""

import sys
from typing import Final

from PySide6.QtCore import QKeyCombination, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

from tabletop.storage.settings import Settings

ANYWHERE: Final = "On any table"
TABLE: Final = "Choosing pieces"
GAME: Final = "In a game"
FREE: Final = "On the free table"
REPLAY: Final = "In a replay"

# By where they work, and then by command. A command's words are its name in the settings file.
USUAL: Final[dict[str, dict[str, tuple[str, ...]]]] = {
    TABLE: {
        "Next piece": ("Tab", "Right", "Down"),
        "Previous piece": ("Shift+Backtab", "Backtab", "Left", "Up"),
        "Pick up, put down or press": ("Return", "Enter"),
        "Pick up what a press would use": ("Shift+Return", "Shift+Enter"),
        "Press the gold button": ("Ctrl+Return", "Ctrl+Enter"),
        "Put back, take back or skip ahead": ("Esc",),
    },
    ANYWHERE: {
        "Enlarge": ("I",),
        "Rules": ("F1",),
        "Read the table and the log": ("Ctrl+T",),
        "Mouse and keys": ("?",),
        "Zoom in": ("+", "="),
        "Zoom out": ("-",),
        "Fit the table": ("Home",),
        "Fold or unfold the log": ("Ctrl+L",),
        "Menu": ("F10",),
    },
    GAME: {
        "Undo": ("Ctrl+Z",),
        "Redo": ("Ctrl+Shift+Z", "Ctrl+Y"),
        "Hint": ("H",),
        "Replay": ("Ctrl+R",),
        "Save": ("Ctrl+S",),
        "Save as…": ("Ctrl+Shift+S",),
        "Open…": ("Ctrl+O",),
        "Stop at every chance to respond": ("Ctrl+P",),
        "Go to the controls under the table": ("F6",),
        "Settings…": ("Ctrl+,",),
        "Back to the launcher": ("Ctrl+W",),
    },
    FREE: {
        "Flip": ("F",),
        "Turn left": ("Q",),
        "Turn right": ("E",),
        "Shuffle or roll": ("R",),
        "Search": ("S",),
        "Lay the top card out": ("T",),
        "Group": ("G",),
        "Lock": ("L",),
        "Put away": ("Del", "Backspace"),
        "Select": ("X",),
        "The table's menu": ("M",),
        "Move left": ("Shift+Left",),
        "Move right": ("Shift+Right",),
        "Move up": ("Shift+Up",),
        "Move down": ("Shift+Down",),
    },
    REPLAY: {
        "Previous turn": ("PgUp",),
        "Step back": ("Left",),
        "Play or pause": ("P",),
        "Step forward": ("Right",),
        "Next turn": ("PgDown",),
        "Go to the start": ("Ctrl+Home",),
        "Go to the end": ("Ctrl+End", "End"),
        "Review": ("R",),
        "Next view": ("V",),
        "Play from here": ("B",),
        "Close the replay": ("Ctrl+W", "Ctrl+R"),
    },
}
_KEYS: Final = {command: keys for group in USUAL.values() for command, keys in group.items()}
_PLACES: Final = {command: place for place, group in USUAL.items() for command in group}
# A PC keyboard's rows, by the scan code of their first key.
_ROWS: Final = {2: "1234567890", 16: "QWERTYUIOP", 30: "ASDFGHJKL", 44: "ZXCVBNM"}
_US_KEYS: Final = {first + place: key for first, row in _ROWS.items() for place, key in enumerate(row)}


def keys_for(command: str, settings: Settings) -> list[QKeySequence]:
    """A stored key that makes no sense leaves the usual ones."""
    own = QKeySequence(settings.keys.get(command, ""))
    return [own] if own.toString() else [QKeySequence(key) for key in _KEYS.get(command, ())]


def key_words(command: str, settings: Settings) -> str:
    """Its keys as this system writes them, without those that only repeat another."""
    keys = (key.toString(QKeySequence.SequenceFormat.NativeText) for key in keys_for(command, settings))
    return ", ".join(
        dict.fromkeys(
            key.replace("Return", "Enter").replace("Backtab", "Tab") for key in keys if key != "Backtab"
        )
    )


def table_command(event: QKeyEvent, settings: Settings) -> str:
    modifiers = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
    pressed = QKeySequence(QKeyCombination(modifiers, Qt.Key(event.key())))
    return next((command for command in USUAL[TABLE] if pressed in keys_for(command, settings)), "")


def key_by_place(event: QKeyEvent) -> QKeySequence:
    """What the same key types on a US keyboard, for layouts with no Latin letters or no unshifted digits."""
    # X11 and Wayland count from 8. macOS gives no scan codes.
    key = _US_KEYS.get(event.nativeScanCode() - 8 * (sys.platform == "linux"))
    typed = chr(event.key()) if event.key() < Qt.Key.Key_Escape else ""
    if key is None or (key.isalpha() and typed.isascii()):
        return QKeySequence()
    return QKeySequence(QKeyCombination(event.modifiers(), Qt.Key(ord(key))))


def rival_for(command: str, key: QKeySequence, settings: Settings) -> str:
    """The other command that has this key where both work, if there is one."""
    for other, place in _PLACES.items():
        places = {place, _PLACES[command]}
        together = REPLAY not in places or places <= {REPLAY, ANYWHERE}
        if other != command and together and key in keys_for(other, settings):
            return other
    return "Draw that many" if key.toString().isdecimal() and _PLACES[command] != REPLAY else ""
