"""Reads a scalar's text as the type that its field wants."""

import math
import re
from collections.abc import Sequence
from enum import Enum
from typing import Any, Literal, get_args, get_origin

from tabletop.content.nodes import Node
from tabletop.content.problems import nearest, spelling

MAX_DIGITS = 15

# "1.000" is left out: to half the world it is a thousand.
_WHOLE_NUMBER = re.compile(r"([+-]?[0-9]+)(?:[.,]0{1,2})?")
_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class Unreadable(Exception):
    """A value that does not fit its type. The message says what would."""


def read_scalar(node: Node, kind: Any) -> object:
    """The node as JSON-plain data of a type that has no parts."""
    if get_origin(kind) is Literal:
        return _choice(node, [arg.value if isinstance(arg, Enum) else arg for arg in get_args(kind)])
    if isinstance(kind, type) and issubclass(kind, Enum):
        return _choice(node, [member.value for member in kind])
    if kind not in _READERS:
        raise TypeError(f"A content class cannot have a field of type {kind!r}.")
    return _READERS[kind](node)


def _word(node: Node) -> str:
    return node.value.strip().replace("\N{MINUS SIGN}", "-") if isinstance(node.value, str) else ""


def _text(node: Node) -> str:
    if not isinstance(node.value, str):
        raise Unreadable(f"Expected text, but found {node.described()}. Put the text in quotes.")
    return node.value if node.quoted else node.value.strip()


def _whole_number(node: Node) -> int:
    number = _WHOLE_NUMBER.fullmatch(_word(node))
    if number is None:
        raise Unreadable(f"Expected a whole number, but found {node.described()}. Write digits, such as 3.")
    if len(number[1].lstrip("+-")) > MAX_DIGITS:
        raise Unreadable(f"This number is too large. Use at most {MAX_DIGITS} digits.")
    return int(number[1])


def _number(node: Node) -> float:
    try:
        number = float(_word(node))
    except ValueError:
        number = math.nan
    if not math.isfinite(number):
        raise Unreadable(f"Expected a number, but found {node.described()}. Write digits, such as 1.5.")
    return number


def _truth(node: Node) -> bool:
    truth = _TRUTHS.get(_word(node).casefold())
    if truth is None:
        raise Unreadable(f"Expected true or false, but found {node.described()}.")
    return truth


def _choice(node: Node, choices: Sequence[object]) -> object:
    word = _word(node)
    names = {str(choice): choice for choice in choices}
    if isinstance(node.value, str):
        if word in names:
            return names[word]
        for name, choice in names.items():
            if isinstance(choice, str | bool) and spelling(name) == spelling(word):
                return choice
    raise Unreadable(
        f"Expected one of {', '.join(names)}, but found {node.described()}.{nearest(word, names)}"
    )


_READERS = {str: _text, int: _whole_number, float: _number, bool: _truth}
