"""A card's words for somebody other than its owner, whom its "you" and "enemy" would mislead."""

import re
from typing import Final, NamedTuple


class Players(NamedTuple):
    owner: str
    opponent: str


_IRREGULAR: Final = {"have": "has", "do": "does", "search": "searches", "may": "may", "cannot": "cannot"}
_ORDERS: Final = "deal|heal|destroy|sacrifice|send|put|return|take|show|awaken|make|change|cancel"
# In order, since the later ones would match parts of the earlier.
_NAMED: Final = (
    (r"\b(your opponent|the enemy(?='s))", "{opponent}"),
    (r"\bally\b", "allied creature"),
    (r"\benemy(?= gets| has| hatches)", "enemy creature"),
    (r"\ban (?=allied|enemy)", "a "),
    (r"\ballied\b", "{owner}"),
    (r"\benemy\b", "{opponent}"),
    (r"\byours?\b", "{owner}'s"),
)


def _does(verb: str) -> str:
    return _IRREGULAR.get(verb, f"{verb}s")


def retold(words: str, players: Players) -> str:
    """Generated wording that starts in lower case, with both players named."""
    words = words.replace("if you can", "if possible")
    words = re.sub(r"(^|, )(?=(pay|discard|sacrifice) [^,.]*:)", r"\1you ", words)
    words = re.sub(rf"(^|, |: |then )({_ORDERS})\b", r"\1\2s", words)
    words = re.sub(r"\byou (\w+)", lambda found: f"{{owner}} {_does(found[1])}", words)
    words = words.replace("shows and take ", "shows and takes ")
    for relative, named in _NAMED:
        words = re.sub(relative, named, words)
    return words.replace("{owner}", players.owner).replace("{opponent}", players.opponent)


def quoted(words: str, players: Players) -> str:
    """Wording that an author typed cannot be rewritten, so it is quoted, with whom it speaks to."""
    return f"For {players.owner}: “{words}”"
