"""Finds what a page of the manual names that the project does not have.

Each check takes a `Page` and yields the words that are wrong.
"""

import builtins
import inspect
import keyword
import re
import shlex
import sys
from argparse import ArgumentParser
from functools import cache

from tabletop import api
from tabletop.cli.parser import subcommands
from tests.manual import inventory
from tests.manual.inventory import ROOT

FENCE = re.compile(r"^```(\w*)\n(.*?)^```", re.DOTALL | re.MULTILINE)
SPAN = re.compile(r"`([^`]+)`")
CALL = re.compile(r"@?([A-Za-z_]\w*(?:\.[A-Za-z_]\w*)*)(?:\((.*)\))?")
FILE = re.compile(r"[\w.-]+(/[\w.-]+)*/?")
SUFFIXES = (".py", ".js", ".md", ".yaml", ".json", ".toml", ".txt", ".png", ".spec", ".lock", ".exe", ".dll")
KEY = re.compile(r"\b(?:(?:Ctrl|Shift|Alt)\+)+\w+|\bF\d\d?\b")
FLAG = re.compile(r"(?<![\w-])--[a-z][\w-]*")


class Page:
    def __init__(self, path, text=None):
        self.path, self.text = path, inventory.read(path) if text is None else text
        self.unfenced = FENCE.sub("", self.text)
        self.spans = SPAN.findall(" ".join(self.unfenced.split()))
        self.prose = SPAN.sub("``", " ".join(self.unfenced.split()))
        blocks = [body for language, body in FENCE.findall(self.text) if language in ("", "sh")]
        self.shell_lines = [line for body in blocks for line in body.splitlines()]

    def sections(self):
        """Each heading, with the text that stands directly under it."""
        parts = re.split(r"^#+ (.*)", self.unfenced, flags=re.MULTILINE)
        return list(zip(parts[1::2], parts[2::2], strict=True))


def links(page):
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", page.prose):
        name, _, anchor = link.partition("#")
        target = ((ROOT / page.path).parent / name).resolve()
        if not target.exists():
            yield link
        elif anchor:
            headings = [heading for heading, _ in (Page(target) if name else page).sections()]
            if anchor not in [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]:
                yield link


def _is_file(span):
    return bool(FILE.fullmatch(span)) and ("/" in span or span.endswith(SUFFIXES))


def files(page):
    """A path is the end of one in the project, or is made of names that the app gives to its own files."""
    for span in filter(_is_file, page.spans):
        path = span.rstrip("/")
        kept = any(f"/{each}".endswith(f"/{path}") for each in inventory.paths())
        ours = "/" in path and (path.startswith(inventory.FOLDERS) or path.endswith(".py"))
        if not kept and (ours or not set(path.split("/")) <= inventory.strings()):
            yield span


def names(page):
    for span in page.spans:
        if (call := CALL.fullmatch(span)) and not _is_file(span) and not _exists(*call[1].split(".")):
            yield span


def _exists(first, *rest):
    if not rest:
        pythons = keyword.iskeyword(first) or hasattr(builtins, first) or first in sys.stdlib_module_names
        return pythons or first in inventory.words()
    if first == "sys":
        return hasattr(sys, rest[0])
    # `state` and `self` stand for an object of any class.
    owners = inventory.classes() if first in ("state", "self") else (first, first.capitalize())
    as_member = len(rest) == 1 and any(rest[0] in inventory.members(owner) for owner in owners)
    return as_member or _in_a_module([first, *rest])


def _in_a_module(parts):
    for count in range(1, len(parts) + 1):
        ending, inner = "." + ".".join(parts[:count]), parts[count:]
        for module, defined in inventory.modules().items():
            if f".{module}".endswith(ending) and (
                not inner or (inner[0] in defined and (len(inner) == 1 or _exists(*inner)))
            ):
                return True
    return False


def api_tables(page):
    """In the reference, a table's first column is of the API, or of the class that heads the table."""
    if not page.path.endswith("/api.md"):
        return
    for heading, text in page.sections():
        for span in SPAN.findall(" ".join(re.findall(r"^\|([^|]*)", text, re.MULTILINE))):
            name, arguments = CALL.fullmatch(span.removeprefix("self.")).groups()
            owner = getattr(api, heading) if heading in api.__all__ else api
            offered = api.__all__ if owner is api else inventory.members(heading)
            if name.split(".")[0] not in offered:
                yield span
            elif arguments:
                for part in name.split("."):
                    owner = getattr(owner, part)
                given = re.findall(r"(?:^|, )(\w+)", arguments)
                if given != [each for each in inspect.signature(owner).parameters if each in given]:
                    yield span


@cache
def command_flags():
    """Each command's flags, from its real parser."""
    found = {}
    for command in subcommands():
        command.add_arguments(parser := ArgumentParser())
        found[command.name] = {flag for action in parser._actions for flag in action.option_strings}
    return found


def commands(page):
    """Whole command lines: the command or script exists, and takes those flags."""
    for line in (*page.shell_lines, *page.spans):
        if match := re.search(r"(?:^|[ /])(tabletop|python3?|pytest) (.*)", line):
            program, words = match[1], shlex.split(match[2], comments=True)
        elif (first := line.partition(" ")[0]) in command_flags():
            program, words = "tabletop", [first, *line.split()[1:]]
        else:
            continue
        if not _runs(program, words):
            yield line


def _runs(program, words):
    if words[:1] == ["run.py"]:
        words = [word for word in words[1:] if word not in inventory.source("run.py").strings - {"test"}]
        program = "pytest" if words[:1] == ["test"] else "tabletop"
    flags = set(FLAG.findall(" ".join(words)))
    if program == "pytest":
        return all(_is_a_test(*word.split("::")) for word in words if word.startswith("tests/"))
    if program == "tabletop":
        if not words or not re.fullmatch("[a-z]+", words[0]):
            return flags <= {"--help", "--version"}
        return words[0] in command_flags() and flags <= command_flags()[words[0]]
    if words[:2] == ["-m", "pip"]:
        return True
    script = words[1].replace(".", "/") + ".py" if words[0] == "-m" else words[0]
    return script in inventory.paths() and flags <= inventory.source(script).flags


def _is_a_test(path, name=None):
    return path.rstrip("/") in inventory.paths() and (not name or name in inventory.source(path).top_level)


def flags(page):
    """Flags that stand alone. Under a heading that names commands, they must be those commands' own."""
    scripts = {flag for each in inventory.sources().values() for flag in each.flags}
    anywhere = scripts | inventory.source("run.py").strings | {"--help"}
    for heading, text in page.sections():
        named = [command_flags().get(word) for word in heading.split(" and ")]
        allowed = set().union(*named) if all(named) else anywhere
        for span in SPAN.findall(text):
            if (flag := FLAG.match(span)) and flag[0] not in allowed:
                yield span


def labels(page):
    """Bold words with a capital are the app's own: a button, a menu entry or a caption."""
    for bold in re.findall(r"\*\*(.+?)\*\*", page.prose):
        if bold[0].isupper() and not bold.endswith("."):
            known = inventory.strings(inventory.APP)
            if not all(part in known or f"title: {part}\n" in inventory.data() for part in bold.split(" > ")):
                yield bold


def keys(page):
    """Every key does something. In `**Command** (Key)`, it is the one that the command's menu entry shows."""
    table = {
        command: [key.replace("Return", "Enter") for key in keys]
        for command, keys in inventory.command_keys().items()
    }
    buttons = {pair for each in inventory.sources(("tabletop/ui/",)).values() for pair in each.shortcuts}
    pairs = buttons | {(command, keys[0]) for command, keys in table.items() if keys}
    for command, key in re.findall(r"\*\*([A-Z][^*]*)\*\* \(([^ )]+)\)", page.prose):
        if (command, key) not in pairs:
            yield f"{command} ({key})"
    bound = {key for keys in table.values() for key in keys} | inventory.strings(("tabletop/ui/",))
    yield from (key for key in KEY.findall(page.prose) if key not in bound)


CHECKS = (links, files, names, api_tables, commands, flags, labels, keys)


def mistakes(page):
    return {words: check.__name__ for check in CHECKS for words in check(page)}
