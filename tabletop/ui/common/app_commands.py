"""Every command of a table, declared once."""

import sys
from typing import Final, NamedTuple

# Where a command works. These are also the headings under which Settings lists the keys.
WINDOW: Final = "On every page"
ANYWHERE: Final = "On any table"
TABLE: Final = "Choosing pieces"
GAME: Final = "In a game"
FREE: Final = "On the free table"
REPLAY: Final = "In a replay"

# The titles of a menu bar's menus, by id.
MENUS: Final = {"file": "File", "edit": "Edit", "game": "Game", "view": "View", "help": "Help"}
# On an action: the id of the menu that it belongs in, on a menu bar.
MENU_PROPERTY: Final = "menu"


class AppCommand(NamedTuple):
    # It goes into the settings file, and a free table's `Command.shortcut` may name it. Never change it.
    id: str
    words: str
    place: str
    # Settings offers to change only a command that has some.
    usual_keys: tuple[str, ...] = ()


# Qt calls the Command key Ctrl, and the Control key Meta. macOS itself usually takes F11.
_FULL_SCREEN_KEYS: Final = ("Ctrl+Meta+F", "F11") if sys.platform == "darwin" else ("F11",)
_ALL: Final = (
    AppCommand("full-screen", "Full screen", WINDOW, _FULL_SCREEN_KEYS),
    AppCommand("next-piece", "Next piece", TABLE, ("Tab", "Right", "Down")),
    AppCommand("previous-piece", "Previous piece", TABLE, ("Shift+Backtab", "Backtab", "Left", "Up")),
    AppCommand("use", "Pick up, put down or press", TABLE, ("Return", "Enter")),
    AppCommand("pick-up", "Pick up what a press would use", TABLE, ("Shift+Return", "Shift+Enter")),
    AppCommand("press-gold", "Press the gold button", TABLE, ("Ctrl+Return", "Ctrl+Enter")),
    AppCommand("put-back", "Put back, take back or skip ahead", TABLE, ("Esc",)),
    AppCommand("enlarge", "Enlarge", ANYWHERE, ("I",)),
    AppCommand("rules", "Rules", ANYWHERE, ("F1",)),
    AppCommand("transcript", "Read the table and the log", ANYWHERE, ("Ctrl+T",)),
    AppCommand("keys", "Mouse and keys", ANYWHERE, ("?",)),
    AppCommand("zoom-in", "Zoom in", ANYWHERE, ("+", "=")),
    AppCommand("zoom-out", "Zoom out", ANYWHERE, ("-",)),
    AppCommand("fit", "Fit the table", ANYWHERE, ("Home",)),
    AppCommand("fold-log", "Fold or unfold the log", ANYWHERE, ("Ctrl+L",)),
    AppCommand("menu", "Menu", ANYWHERE, ("F10",)),
    AppCommand("export-log", "Export the log…", ANYWHERE),
    AppCommand("undo", "Undo", GAME, ("Ctrl+Z",)),
    AppCommand("redo", "Redo", GAME, ("Ctrl+Shift+Z", "Ctrl+Y")),
    AppCommand("hint", "Hint", GAME, ("H",)),
    AppCommand("replay", "Replay", GAME, ("Ctrl+R",)),
    AppCommand("seats", "Seats…", GAME, ("Ctrl+J",)),
    AppCommand("save", "Save", GAME, ("Ctrl+S",)),
    AppCommand("save-as", "Save as…", GAME, ("Ctrl+Shift+S",)),
    AppCommand("open", "Open…", GAME, ("Ctrl+O",)),
    AppCommand("every-stop", "Stop at every chance to respond", GAME, ("Ctrl+P",)),
    AppCommand("controls", "Go to the controls under the table", GAME, ("F6",)),
    AppCommand("settings", "Settings…", GAME, ("Ctrl+,",)),
    AppCommand("launcher", "Back to the launcher", GAME, ("Ctrl+W",)),
    AppCommand("lobby", "Back to the lobby", GAME),
    AppCommand("export-cards", "Export the cards…", GAME),
    AppCommand("lab", "Play on from here many times…", GAME),
    AppCommand("editor", "Edit cards and numbers…", GAME),
    AppCommand("concede", "Concede…", GAME),
    AppCommand("flip", "Flip", FREE, ("F",)),
    AppCommand("turn-left", "Turn left", FREE, ("Q",)),
    AppCommand("turn-right", "Turn right", FREE, ("E",)),
    AppCommand("shuffle", "Shuffle or roll", FREE, ("R",)),
    AppCommand("search", "Search", FREE, ("S",)),
    AppCommand("lay-out", "Lay the top card out", FREE, ("T",)),
    AppCommand("group", "Group", FREE, ("G",)),
    AppCommand("lock", "Lock", FREE, ("L",)),
    AppCommand("put-away", "Put away", FREE, ("Del", "Backspace")),
    AppCommand("select", "Select", FREE, ("X",)),
    AppCommand("table-menu", "The table's menu", FREE, ("M",)),
    AppCommand("move-left", "Move left", FREE, ("Shift+Left",)),
    AppCommand("move-right", "Move right", FREE, ("Shift+Right",)),
    AppCommand("move-up", "Move up", FREE, ("Shift+Up",)),
    AppCommand("move-down", "Move down", FREE, ("Shift+Down",)),
    AppCommand("save-start", "Save as the start", FREE),
    AppCommand("previous-turn", "Previous turn", REPLAY, ("PgUp",)),
    AppCommand("step-back", "Step back", REPLAY, ("Left",)),
    AppCommand("play", "Play or pause", REPLAY, ("P",)),
    AppCommand("step-forward", "Step forward", REPLAY, ("Right",)),
    AppCommand("next-turn", "Next turn", REPLAY, ("PgDown",)),
    AppCommand("to-start", "Go to the start", REPLAY, ("Ctrl+Home",)),
    AppCommand("to-end", "Go to the end", REPLAY, ("Ctrl+End", "End")),
    AppCommand("review", "Review", REPLAY, ("R",)),
    AppCommand("next-view", "Next view", REPLAY, ("V",)),
    AppCommand("branch", "Play from here", REPLAY, ("B",)),
    AppCommand("close-replay", "Close the replay", REPLAY, ("Ctrl+W", "Ctrl+R")),
)
COMMANDS: Final = {command.id: command for command in _ALL}


def keyed_commands(place: str | None = None) -> list[AppCommand]:
    """Those that have keys, in one place or in all."""
    return [command for command in _ALL if command.usual_keys and place in (None, command.place)]
