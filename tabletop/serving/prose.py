"""Turns a rules page's Markdown into the `Prose` of protocol.js, which the page shows without any markup."""

from collections.abc import Iterable
from typing import Final

from markdown_it import MarkdownIt
from markdown_it.token import Token

from tabletop.pieces import anchors

# Whatever lies deeper keeps its words, and loses its form.
DEEPEST: Final = 16
_TAGS: Final = frozenset(
    {"p", "blockquote", "ul", "ol", "li", "em", "strong", "s", "table", "thead", "tbody", "tr", "th", "td"}
    | {f"h{level}" for level in range(1, 7)}
)


def prose(markdown: str) -> list[object]:
    """HTML stays text. A link keeps only its words, and an image its description."""
    # Escapes stay tokens of their own, so that `\{#this}` is no heading's id.
    reader = MarkdownIt("commonmark", {"html": False, "maxNesting": 100})
    reader.enable(["table", "strikethrough"]).disable("text_join")
    tree = _Tree()
    tree.read(reader.parse(markdown))
    return tree.page


class _Tree:
    def __init__(self) -> None:
        self.page: list[object] = []
        # The children of each element that is open. One that is left out shares its parent's.
        self._open = [self.page]
        self._ids: set[str] = set()

    def read(self, tokens: list[Token]) -> None:
        for place, token in enumerate(tokens):
            if token.type == "heading_open":
                self._start(token, **self._take_id(tokens[place + 1].children or []))
            elif token.type == "ordered_list_open" and "start" in token.attrs:
                self._start(token, start=token.attrs["start"])
            elif token.nesting > 0:
                self._start(token)
            elif token.nesting < 0:
                self._open.pop()
            elif token.children is not None:
                self.read(token.children)
            else:
                self._add(_leaves(token))

    def _start(self, token: Token, **fields: object) -> None:
        children = self._open[-1]
        if token.tag in _TAGS and not token.hidden and len(self._open) < DEEPEST:
            children = []
            self._add([{"tag": token.tag, **fields, "children": children}])
        self._open.append(children)

    def _add(self, parts: Iterable[object]) -> None:
        children = self._open[-1]
        for part in parts:
            if children and isinstance(part, str) and isinstance(children[-1], str):
                children[-1] += part
            else:
                children.append(part)

    def _take_id(self, heading: list[Token]) -> dict[str, object]:
        """Of two headings with one id, the first has it."""
        if not heading or heading[-1].type != "text":
            return {}
        heading[-1].content, name = anchors.split(heading[-1].content)
        if not name or name in self._ids:
            return {}
        self._ids.add(name)
        return {"id": name.removeprefix("#")}


def _leaves(token: Token) -> list[object]:
    match token.type:
        case "softbreak":
            return [" "]
        case "hardbreak" | "hr":
            return [{"tag": token.tag, "children": []}]
        case "code_inline":
            return [{"tag": "code", "children": [token.content]}]
        case "fence" | "code_block":
            return [{"tag": "pre", "children": [token.content]}]
    return [token.content] if token.content else []
