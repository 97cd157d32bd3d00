"""The ids of a rules page's headings. `## Rage {#rage}` is named as `#rage`, whatever its words become."""

import re
from typing import Final

_ID: Final = r"#[A-Za-z][\w-]*"
_FENCED: Final = re.compile(r"^ {0,3}(`{3,}|~{3,}).*?(?:^ {0,3}\1|\Z)", re.MULTILINE | re.DOTALL)
_ENDING: Final = re.compile(rf"(?<!\\)\{{({_ID})\}}\Z")
_OPENING: Final = re.compile(r" {0,3}#{1,6}[ \t]")
_UNDERLINE: Final = re.compile(r" {0,3}(=+|-+)\s*")
_MARKUP: Final = re.compile(r"\\([^\w\s]|_)|[*`]")


def is_id(rule: object) -> bool:
    """Any other rule is the words of a heading."""
    return isinstance(rule, str) and re.fullmatch(_ID, rule) is not None


def split(heading: str) -> tuple[str, str]:
    """A heading's words, and its id if it has one."""
    found = _ENDING.search(heading)
    return (heading[: found.start()].rstrip(), found[1]) if found else (heading, "")


def headings(page: str) -> dict[str, str]:
    """The words of each heading that has an id. Of two with one id, the first counts."""
    lines, found = _FENCED.sub("", page).splitlines(), dict[str, str]()
    for line, following in zip(lines, [*lines[1:], ""], strict=False):
        opening = _OPENING.match(line)
        if opening or _UNDERLINE.fullmatch(following):
            words, id = split(line[opening.end() if opening else 0 :].rstrip("# \t").strip())
            if id:
                found.setdefault(id, _MARKUP.sub(r"\1", words))
    return found
