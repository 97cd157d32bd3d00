"""A card's words for somebody other than its owner, whom its "you" and "enemy" would mislead."""

import re
from collections.abc import Iterable
from typing import Final, NamedTuple

from tabletop.api import third_person


class Players(NamedTuple):
    owner: str
    # None if that is the reader.
    opponent: str | None


_ORDERS: Final = "deal|heal|destroy|sacrifice|send|put|return|take|show|awaken|make|change|cancel"
_NOUNS: Final = ("Divine Skill", "incubation, entry or Defender")
# In order, since the later ones would match parts of the earlier.
_NAMED: Final = (
    (r"\b(your opponent's|the enemy's|the enemy(?= Aesyr))", "{opponent's}"),
    (r"\byour opponent\b", "{opponent}"),
    (r"\bally\b", "allied creature"),
    (r"\benemy(?= gets| has| hatches)", "enemy creature"),
    (r"\ban (?=(allied|enemy) [^AEIOUaeiou])", "a "),
    (r"\ballied (NOUN)", r"\1 of {owner's}"),
    (r"\benemy (NOUN)", r"\1 of {opponent's own}"),
    (r"(\{owner\} (?!of )[^,.:{]*?)\byour\b", r"\1their"),
    (r"\byours?\b", "{owner's}"),
)


def _to_the_reader(clause: re.Match[str]) -> str:
    verb = clause[1] if clause[1] == "cannot" else {"has": "have"}.get(clause[1])
    verb = verb or re.sub(r"(?<=ch)es$|s$", "", clause[1])
    return f"you {verb}{clause[2].replace('their', 'your')}"


def retold(words: str, players: Players, breeds: Iterable[str] = ()) -> str:
    """Generated wording that starts in lower case. Its players are left as gaps, for `named` to fill."""
    words = words.replace("if you can", "if possible")
    words = re.sub(r"(^|, )(?=(pay|discard|sacrifice) [^,.]*:)", r"\1you ", words)
    words = re.sub(rf"(^|, |: |then )({_ORDERS})\b", r"\1\2s", words)
    words = re.sub(r"\byou (\w+)", lambda found: f"{{owner}} {third_person(found[1])}", words)
    words = words.replace("shows and take ", "shows and takes ")
    noun = "|".join((*map(re.escape, (*_NOUNS, *(name for name in breeds if " " in name))), r"[\w'-]+"))
    for relative, gap in _NAMED:
        words = re.sub(relative.replace("NOUN", noun), gap, words)
    if players.opponent is None:
        words = re.sub(r"\{opponent\} (\w+)([^,.:{]*)", _to_the_reader, words)
        words = words.replace("{opponent's own}", "yours").replace("{opponent's}", "your")
    return words.replace("{opponent's own}", "{opponent's}")


def quoted(words: str) -> str:
    """Wording that an author typed cannot be rewritten, so it is quoted, with whom it speaks to."""
    return f"For {{owner}}: “{words}”"


def named(words: str, players: Players | None) -> str:
    """The last step, so that nothing is done to a name."""
    if players is None:
        return words
    return re.sub(
        r"\{(owner|opponent)('s)?\}", lambda gap: f"{getattr(players, gap[1]) or 'you'}{gap[2] or ''}", words
    )
