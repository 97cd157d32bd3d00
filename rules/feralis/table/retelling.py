"""A card's words for somebody other than its owner, whom its "you" and "enemy" would mislead."""

import re
from collections.abc import Iterable
from typing import Final, NamedTuple

from tabletop.api import third_person

from .team_names import opening


class Players(NamedTuple):
    owner: str
    # None if that is the reader.
    opponent: str | None
    # With four players, the owner's team and the other one. The opponent is then whoever plays next.
    team: str = ""
    enemies: str = ""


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

# With four players, these are a team's. A player hatches, sacrifices and takes back only their own.
_OF_TEAMS: Final = (
    (r"\{opponent's own\}", "{enemies}"),
    (r"\{opponent's\}(?= side| Aesyr)", "{enemies's}"),
    (r"\{opponent\}(?= (gains|loses|has) [^,.]*life| has\b| cannot use Catalysts)", "{enemies}"),
    (r"\{owner's\}(?= side)", "{team's}"),
    (r"(sacrifices [^,.:{]* of )\{owner's\}", r"\1{owner's own}"),
    (r"(?<= of )\{owner's\}(?! hatches| back from| from| Catalysts)", "{team}"),
    (r"\{owner's own\}", "{owner's}"),
)


def _to_the_reader(clause: re.Match[str]) -> str:
    verb = clause[1] if clause[1] == "cannot" else {"has": "have"}.get(clause[1])
    verb = verb or re.sub(r"(?<=ch)es$|s$", "", clause[1])
    return f"you {verb}{clause[2].replace('their', 'your')}"


def retold(words: str, players: Players, breeds: Iterable[str] = ()) -> str:
    """Generated wording that starts in lower case. Its players are left as gaps, for `named` to fill."""
    words = words.replace("if you can", "if possible").replace("one of yours", "a creature of yours")
    words = re.sub(r"(^|, )(?=(pay|discard|sacrifice) [^,.]*:)", r"\1you ", words)
    words = re.sub(rf"(^|, |: |then )({_ORDERS})\b", r"\1\2s", words)
    words = re.sub(r"\byou (\w+)", lambda found: f"{{owner}} {third_person(found[1])}", words)
    words = words.replace("shows and take ", "shows and takes ")
    noun = "|".join((*map(re.escape, (*_NOUNS, *(name for name in breeds if " " in name))), r"[\w'-]+"))
    for relative, gap in _NAMED:
        words = re.sub(relative.replace("NOUN", noun), gap, words)
    for own, shared in _OF_TEAMS if players.team else ():
        words = re.sub(own, shared, words)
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

    def filled(gap: re.Match[str]) -> str:
        name, before = getattr(players, gap[1]) or "you", words[: gap.start()]
        opens = gap[1] in ("team", "enemies") and (not before or before.endswith(". "))
        return f"{opening(name) if opens else name}{gap[2] or ''}"

    return re.sub(r"\{(owner|opponent|team|enemies)('s)?\}", filled, words)
