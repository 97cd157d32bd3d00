"""Turns a YAML file into nodes.

It reads the parser's events and builds the tree itself. So no tag can construct an object, and nesting is
refused before it can overflow the stack of libyaml's own recursive composer.
"""

from collections.abc import Iterator
from pathlib import Path

import attrs
import yaml

from tabletop.content.files import file_error, read_text
from tabletop.content.nodes import Node
from tabletop.content.problems import ContentError, FieldPath, Problem, Problems, shorten

MAX_DEPTH = 20
MAX_VALUES = 100_000
MAX_CHARACTERS = 4_000_000

_TOO_DEEP = f"This is nested more than {MAX_DEPTH} deep. Flatten it."
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_STANDARD_TAG = "tag:yaml.org,2002:"
_ALLOWED_TAGS = {None, "!"} | {
    _STANDARD_TAG + name for name in ("str", "int", "float", "bool", "null", "seq", "map")
}


def parse_file(file: Path, inside: Path) -> Node:
    """The mapping that a file holds. An empty file holds an empty one."""
    root = parse_text(read_text(file, inside), file)
    if root is None:
        return Node({}, file, 1)
    if not isinstance(root.value, dict):
        raise file_error(file, f"Expected lines of 'key: value', but found {root.described()}.", root.line)
    return root


def parse_text(text: str, file: Path) -> Node | None:
    try:
        return _TreeBuilder(file, yaml.parse(text, _LOADER)).document()
    except yaml.YAMLError as error:
        raise _syntax_error(file, text, error) from None


@attrs.frozen
class _Anchored:
    """A value that aliases may repeat, and what each repeat costs."""

    node: Node
    values: int
    characters: int
    height: int


class _TreeBuilder:
    def __init__(self, file: Path, events: Iterator[yaml.Event]) -> None:
        self._file = file
        self._events = events
        self._anchors: dict[str, _Anchored] = {}
        self._problems = Problems()
        self._values = 0
        self._characters = 0

    def document(self) -> Node | None:
        root = None
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                node = self._node(event, ())
                if node.is_blank:
                    continue
                if root is not None:
                    raise self._error(event, (), "A second document starts here. Remove the '---' above it.")
                root = node
        self._problems.raise_any()
        return root

    def _node(self, event: yaml.Event, path: FieldPath) -> Node:
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event, path)
        assert isinstance(event, yaml.ScalarEvent | yaml.CollectionStartEvent)
        if event.tag not in _ALLOWED_TAGS:
            tag = shorten(str(event.tag).replace(_STANDARD_TAG, "!!"))
            raise self._error(
                event, path, f"The tag '{tag}' is not allowed. Remove it, or put the text in quotes."
            )
        values, characters = self._values, self._characters
        self._spend(event, path, 1, len(event.value) if isinstance(event, yaml.ScalarEvent) else 0, 0)
        if isinstance(event, yaml.ScalarEvent):
            quoted = bool(event.style) or event.tag == f"{_STANDARD_TAG}str"
            node = Node(event.value, self._file, _line(event), quoted)
        elif isinstance(event, yaml.SequenceStartEvent):
            items = [self._node(item, (*path, str(index))) for index, item in enumerate(self._until_end())]
            node = Node(items, self._file, _line(event))
        else:
            node = Node(self._mapping(path), self._file, _line(event))
        if event.anchor:
            cost = (self._values - values, self._characters - characters, _height(node))
            self._anchors[event.anchor] = _Anchored(node, *cost)
        return node

    def _alias(self, event: yaml.AliasEvent, path: FieldPath) -> Node:
        anchored = self._anchors.get(event.anchor or "")
        if anchored is None:
            name = shorten(event.anchor or "")
            message = (
                f"The alias '*{name}' needs a complete '&{name}' above it. If it is text, put it in quotes."
            )
            raise self._error(event, path, message)
        self._spend(event, path, anchored.values, anchored.characters, anchored.height)
        return anchored.node

    def _mapping(self, path: FieldPath) -> dict[str, Node]:
        own: dict[str, Node] = {}
        inherited: dict[str, Node] = {}
        for event in self._until_end():
            key_node = self._node(event, (*path, "?"))
            if not isinstance(key_node.value, str):
                raise self._error(event, path, "A key must be a name. If this is text, put it in quotes.")
            key = key_node.value.strip()
            value = self._node(next(self._events), (*path, key))
            if key == "<<" and not key_node.quoted:
                inherited = self._merged(event, path, value) | inherited
            elif key in own:
                message = f"This key is already on line {own[key].line}. Remove or rename one of the two."
                self._problems.add(Problem(self._file, _line(event), (*path, key), message))
            else:
                # People look for an entry on the line of its key.
                own[key] = Node(value.value, self._file, _line(event), value.quoted)
        return inherited | own

    def _merged(self, event: yaml.Event, path: FieldPath, value: Node) -> dict[str, Node]:
        merged: dict[str, Node] = {}
        for mapping in value.value if isinstance(value.value, list) else [value]:
            if not isinstance(mapping.value, dict):
                raise self._error(event, path, "'<<' takes an alias of a mapping, such as '<<: *basic'.")
            merged = mapping.value | merged
        return merged

    def _until_end(self) -> Iterator[yaml.Event]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event

    def _spend(self, event: yaml.Event, path: FieldPath, values: int, characters: int, height: int) -> None:
        self._values += values
        self._characters += characters
        if len(path) + height > MAX_DEPTH:
            raise self._error(event, path[:3], _TOO_DEEP)
        if self._values > MAX_VALUES or self._characters > MAX_CHARACTERS:
            message = (
                f"With its aliases written out, this file is over {MAX_VALUES:,} keys and values or "
                f"{MAX_CHARACTERS:,} characters. Use fewer aliases, or split the file."
            )
            raise self._error(event, path, message)

    def _error(self, event: yaml.Event, path: FieldPath, message: str) -> ContentError:
        return ContentError([Problem(self._file, _line(event), path, message)])


def _line(event: yaml.Event) -> int:
    return event.start_mark.line + 1 if event.start_mark else 0


def _height(node: Node) -> int:
    return max((1 + _height(part) for part in node.parts.values()), default=0)


def _syntax_error(file: Path, text: str, error: yaml.YAMLError) -> ContentError:
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        return file_error(file, f"This is not valid YAML: {shorten(str(error), 200)}.")
    lines = text.rstrip().split("\n")
    last = len(lines) - 1
    index = min(error.problem_mark.line, last)
    indent = lines[index][: len(lines[index]) - len(lines[index].lstrip())]
    if "\t" in indent:
        return file_error(file, "This line is indented with a tab. YAML needs spaces.", index + 1)
    # Newer versions of libyaml have a limit of their own, which their look-ahead can reach first.
    if "nesting depth" in (error.problem or ""):
        return file_error(file, _TOO_DEEP, index + 1)
    context = error.context or ""
    start = min(error.context_mark.line, last) if error.context_mark else index
    # The parser notices these only later, so the mistake is where the construct began.
    if "quoted scalar" in context:
        index, mend = start, "Close the quotes that open here, and double any backslash within them."
    elif "flow" in context:
        index, mend = start, "Close the bracket that opens here, and quote text that holds punctuation."
    elif "simple key" in context:
        index, mend = start, "Write 'key: value', with a space after the colon."
    else:
        mend = "Check the indentation, and quote text that holds ': ' or starts with punctuation."
    return file_error(file, f"This is not valid YAML: {error.problem}. {mend}", index + 1)
