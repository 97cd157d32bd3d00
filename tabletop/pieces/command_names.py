"""Version 0.1.0 named a command by its words, in the settings file and in a free table's shortcuts."""

from typing import Final

# This is what was released. It does not follow the commands' words, and a new command needs no entry.
_IDS: Final = {
    "Next piece": "next-piece",
    "Previous piece": "previous-piece",
    "Pick up, put down or press": "use",
    "Pick up what a press would use": "pick-up",
    "Press the gold button": "press-gold",
    "Put back, take back or skip ahead": "put-back",
    "Enlarge": "enlarge",
    "Rules": "rules",
    "Read the table and the log": "transcript",
    "Mouse and keys": "keys",
    "Zoom in": "zoom-in",
    "Zoom out": "zoom-out",
    "Fit the table": "fit",
    "Fold or unfold the log": "fold-log",
    "Menu": "menu",
    "Undo": "undo",
    "Redo": "redo",
    "Hint": "hint",
    "Replay": "replay",
    "Save": "save",
    "Save as…": "save-as",
    "Open…": "open",
    "Stop at every chance to respond": "every-stop",
    "Go to the controls under the table": "controls",
    "Settings…": "settings",
    "Back to the launcher": "launcher",
    "Flip": "flip",
    "Turn left": "turn-left",
    "Turn right": "turn-right",
    "Shuffle or roll": "shuffle",
    "Search": "search",
    "Lay the top card out": "lay-out",
    "Group": "group",
    "Lock": "lock",
    "Put away": "put-away",
    "Select": "select",
    "The table's menu": "table-menu",
    "Move left": "move-left",
    "Move right": "move-right",
    "Move up": "move-up",
    "Move down": "move-down",
    "Previous turn": "previous-turn",
    "Step back": "step-back",
    "Play or pause": "play",
    "Step forward": "step-forward",
    "Next turn": "next-turn",
    "Go to the start": "to-start",
    "Go to the end": "to-end",
    "Review": "review",
    "Next view": "next-view",
    "Play from here": "branch",
    "Close the replay": "close-replay",
    "Export the log…": "export-log",
    "Export the cards…": "export-cards",
    "Save as the start": "save-start",
    "Play on from here many times…": "lab",
    "Edit cards and numbers…": "editor",
    "Concede…": "concede",
}


def command_id(name: str) -> str:
    """Any other name is left as it is."""
    return _IDS.get(name, name)


def keys_by_id(stored: dict[str, str]) -> dict[str, str]:
    """Where a file has both, the words win: we never write them, so the release wrote them later."""
    return {name: key for name, key in stored.items() if name not in _IDS} | {
        _IDS[name]: key for name, key in stored.items() if name in _IDS
    }
