"""Checks that read a game's source without running it."""

import ast
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Final

_ASKING: Final = frozenset({"ask", "confirm", "request"})
_NO_QT: Final = "a game describes its table as plain data"
_NO_CLOCK: Final = "a game must not depend on the clock"
_NO_CHANCE: Final = "chance must come from game.roll and game.shuffle, or the dealer's"
_FORBIDDEN: Final = {
    **dict.fromkeys(["PySide6", "PySide2", "PyQt5", "PyQt6", "shiboken6", "qtpy", "qtawesome"], _NO_QT),
    **dict.fromkeys(["tabletop.ui", "tabletop.render"], _NO_QT),
    **dict.fromkeys(["time", "datetime"], _NO_CLOCK),
    **dict.fromkeys(["secrets", "uuid", "os.urandom", "os.getrandom", "numpy.random"], _NO_CHANCE),
}

_Function = ast.FunctionDef | ast.AsyncFunctionDef


def source_faults(folder: Path) -> Iterator[str]:
    trees = {path.relative_to(folder): ast.parse(path.read_bytes(), str(path)) for path in _modules(folder)}
    askers = _Askers(trees.values())
    for path, tree in trees.items():
        for node in ast.walk(tree):
            for problem in (*_forbidden_uses(node), *_guarded_questions(node, askers)):
                yield f"{path.as_posix()}, line {getattr(node, 'lineno', 1)}: {problem}"


def _modules(folder: Path) -> Iterator[Path]:
    """The game's own modules, leaving out its tests and any environment that is kept beside them."""
    for path in sorted(folder.iterdir()):
        if path.name.startswith((".", "test_")) or path.name in ("tests", "conftest.py"):
            continue
        if path.suffix == ".py":
            yield path
        elif path.is_dir() and not path.is_symlink() and not (path / "pyvenv.cfg").exists():
            yield from _modules(path)


def _last_name(node: ast.expr) -> str:
    return node.attr if isinstance(node, ast.Attribute) else getattr(node, "id", "")


def _calls(nodes: Iterable[ast.AST]) -> Iterator[ast.Call]:
    return (each for node in nodes for each in ast.walk(node) if isinstance(each, ast.Call))


class _Askers:
    """Which calls can lead to a question, going by the names of functions."""

    def __init__(self, trees: Iterable[ast.Module]) -> None:
        functions = [node for tree in trees for node in ast.walk(tree) if isinstance(node, _Function)]
        self._defined = {function.name for function in functions}
        self._names = set(_ASKING)
        while found := {
            function.name
            for function in functions
            if function.name not in self._names and any(map(self.can_ask, _calls(function.body)))
        }:
            self._names |= found

    def can_ask(self, call: ast.Call) -> bool:
        name = _last_name(call.func)
        # A function looked up at run time, such as a card's effect, can ask if it is handed the game.
        arguments = [*call.args, *(keyword.value for keyword in call.keywords)]
        unknown_with_game = name not in self._defined and "game" in map(_last_name, arguments)
        return name in self._names or unknown_with_game


def _guarded_questions(node: ast.AST, askers: _Askers) -> Iterator[str]:
    guarded: list[ast.AST]
    if isinstance(node, ast.With | ast.AsyncWith):
        guard, guarded = "with", [*node.body]
    elif isinstance(node, ast.Try | ast.TryStar) and node.finalbody:
        guard, guarded = "finally", [*node.body, *node.handlers, *node.orelse]
    elif isinstance(node, ast.Try | ast.TryStar) and any(map(_catches_pause, node.handlers)):
        guard, guarded = "except", [*node.body]
    else:
        return
    if call := next(filter(askers.can_ask, _calls(guarded)), None):
        yield f"`{guard}` surrounds {ast.unparse(call.func)}(), which can ask, so it would run at each pause"


def _catches_pause(handler: ast.ExceptHandler) -> bool:
    if handler.type is None:
        return True
    caught = handler.type.elts if isinstance(handler.type, ast.Tuple) else [handler.type]
    return any(_last_name(each) in ("BaseException", "Pause") for each in caught)


def _forbidden_uses(node: ast.AST) -> Iterator[str]:
    names = []
    if isinstance(node, ast.Import):
        names = [alias.name for alias in node.names]
    elif isinstance(node, ast.ImportFrom) and not node.level:
        names = [f"{node.module}.{alias.name}" for alias in node.names]
    elif isinstance(node, ast.Call) and _last_name(node.func) == "Random" and not node.args:
        yield f"Random() has no seed: {_NO_CHANCE}"
    elif isinstance(node, ast.Call) and ast.unparse(node.func).startswith(("random.", "os.")):
        names = [ast.unparse(node.func)]
    for name in names:
        if name.startswith("random.") and name != "random.Random":
            yield f"it uses {name}: {_NO_CHANCE}"
        for module, reason in _FORBIDDEN.items():
            if f"{name}.".startswith(f"{module}."):
                yield f"it uses {name}: {reason}"
