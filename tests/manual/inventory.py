"""What the project holds, for the manual to be checked against. Its code is read, and not run."""

import ast
import os
import re
from collections import defaultdict
from functools import cache
from pathlib import Path

from tabletop.ui.common.app_commands import keyed_commands

ROOT = Path(__file__).parents[2]
FOLDERS = ("tabletop", "rules", "assets", "benchmarks", "packaging", "tests", "docs", ".ci", ".github")
APP = ("tabletop/", "rules/")
# The tests are left out: a planted mistake would vouch for itself.
CODE = (*APP, "benchmarks/", "packaging/", "run.py")
WORD = re.compile(r"\w+")


@cache
def paths():
    """Every file and folder, from the root."""
    found = {entry.name for entry in ROOT.iterdir() if entry.is_file()}
    for top in FOLDERS:
        for folder, inner, files in os.walk(ROOT / top):
            inner[:] = [name for name in inner if name != "__pycache__"]
            # Moving a package leaves a folder of bytecode behind.
            if inner or files:
                here = Path(folder).relative_to(ROOT).as_posix()
                found |= {here, *(f"{here}/{name}" for name in files)}
    return found


def read(path):
    return (ROOT / path).read_text(encoding="utf-8")


class Source:
    """One Python file's names and strings."""

    def __init__(self, path):
        tree = ast.parse(read(path))
        self.top_level = _defined(tree.body)
        self.classes, self.names, self.strings, self.flags, self.shortcuts = [], set(), set(), set(), set()
        docstrings = set()
        for node in ast.walk(tree):
            match node:
                case ast.Expr(value=ast.Constant() as docstring):
                    docstrings.add(docstring)
                case ast.Constant(value=str(text)) if node not in docstrings:
                    self.strings.add(text)
                case ast.Name(id=name) | ast.Attribute(attr=name) | ast.arg(arg=name):
                    self.names.add(name)
                case ast.FunctionDef(name=name):
                    self.names.add(name)
                case ast.ClassDef(name=name):
                    self.names.add(name)
                    self.classes.append(node)
                case ast.Call(func=ast.Attribute(attr="add_argument"), args=parts):
                    self.flags.update(_texts(parts))
                case ast.Call(args=parts) | ast.Tuple(elts=parts):
                    # A button with its own key, as in ("save", "Save", "content-save", "Ctrl+S").
                    label, *others = [text for text in _texts(parts) if text[:1].isupper()] or [""]
                    self.shortcuts.update((label, text) for text in others if text.startswith("Ctrl+"))


def _texts(nodes):
    return [node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)]


def _defined(body):
    names = set()
    for node in body:
        match node:
            case (
                ast.FunctionDef(name=name) | ast.ClassDef(name=name) | ast.AnnAssign(target=ast.Name(id=name))
            ):
                names.add(name)
            case ast.Assign(targets=targets):
                names.update(each.id for part in targets for each in ast.walk(part) if hasattr(each, "id"))
            case ast.ImportFrom(names=aliases):
                names.update(alias.asname or alias.name for alias in aliases)
    return names


@cache
def source(path):
    return Source(path)


@cache
def sources(under=CODE):
    return {path: source(path) for path in paths() if path.startswith(under) and path.endswith(".py")}


@cache
def modules():
    """Each module's top-level names, by its dotted name."""
    return {
        path.removesuffix(".py").removesuffix("/__init__").replace("/", "."): each.top_level
        for path, each in sources().items()
    }


@cache
def classes():
    found = defaultdict(list)
    for each in sources().values():
        for node in each.classes:
            found[node.name].append(node)
    return dict(found)


@cache
def members(name):
    """The methods and attributes of the classes with this name, with those that they inherit."""
    found = set()
    for node in classes().get(name, ()):
        found |= _defined(node.body)
        for each in ast.walk(node):
            match each:
                case ast.Attribute(value=ast.Name(id="self"), attr=attribute, ctx=ast.Store()):
                    found.add(attribute)
        for base in {WORD.match(ast.unparse(base))[0] for base in node.bases} - {name}:
            found |= members(base)
    return found


@cache
def strings(under=CODE):
    return {text.strip() for each in sources(under).values() for text in each.strings}


@cache
def data():
    """The text of the games' YAML and of the release workflow."""
    return "\n".join(
        read(path) for path in paths() if path.startswith(("rules/", ".github/")) and path.endswith("ml")
    )


@cache
def words():
    """Every name in the code, its strings and their comma-separated parts, and every word of the data."""
    names = {name for each in sources().values() for name in each.names}
    stems = {Path(path).stem for path in paths()}
    return (
        names | stems | {part for text in strings() for part in text.split(",")} | set(WORD.findall(data()))
    )


def command_keys():
    """Each command's keys, by its words in the app. A menu shows the first key."""
    return {command.words: command.usual_keys for command in keyed_commands()}
