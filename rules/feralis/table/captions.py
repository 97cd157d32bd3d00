"""What a card's face says: its abilities in plain words, as short as they can be and stay true."""

import re
from collections.abc import Sequence
from typing import Final, NamedTuple

from tabletop.api import lines_taken

from .. import text
from ..abilities import Ability
from ..content import Aesyr, Content, Face
from .retelling import Players, named, quoted, retold

LINE: Final = 14
# Takes the place of words that do not fit, since half of a rule would mislead.
TOO_LONG: Final = "Enlarge the card to read it"
LEADS: Final = {
    "revealed": "Enters",
    "passive": "While it is here",
    "perish": "Leaves play",
    "rage": "Survives an attack",
    "killer": "Kills in a fight",
    "direct_assault": "Hits the Aesyr",
    "healer": "When you gain life",
}
# Each phrase of the full wording that has a shorter way to say the same.
_SHORTER: Final = (
    (r"([+-]\d+) Attack and \1 Constitution", r"\1 Attack and Constitution"),
    (r"return a creature of yours from the Abyss to your hand", "take one of yours back from the Abyss"),
    (r"return (an? \w+) from your Graveyard to your hand", r"take \1 back from your Graveyard"),
    (r"change the breed of (an? \w+) to (?=[^AEIOU])", r"make \1 a "),
    (r"\b(another|other|each) creature of yours(?! from)", r"\1 ally"),
    (r"\ba creature of yours(?! from)", "an ally"),
    # With four players, an ally could be a partner's.
    (r"\bone of your creatures", "one of yours"),
    (r"\benemy creature (?=gets|has|hatches)", "enemy "),
    (r" for each creature on the enemy's side", " per enemy creature"),
    (r" for each ", " per "),
    (r" per (other )?(\w+) on your side", r" per \1allied \2"),
    (r"\. If you do, (it|this creature) gets \+", " for +"),
    (r"\. If you do, (?=destroy|deal|heal|send|put|return|awaken)", " to "),
    (r"then this creature gets", "then this gets"),
    (r"(^|, )awaken this creature", r"\1this awakens"),
    (r"(^|, )heal (\d+) damage on this creature(?! for| per)", r"\1this heals \2 damage"),
    (r"search your deck for (.*?) to show and keep", r"show and take \1 from your deck"),
    (r"^(it|this creature) (gets|has) (?=[+-])", ""),
    (r"^it (?=ignores|cannot|may)", ""),
    (r"\.$", ""),
    (r"(?<=\d) (?=Attack|Speed|Constitution|turn|life)", "\N{NO-BREAK SPACE}"),
)
# What goes without saying on the card itself.
_UNDERSTOOD: Final = (
    (r"^you (?=gain|draw|show|regain|add)", ""),
    (r"^your opponent ", "opponent "),
    (r"destroy an enemy creature", "destroy an enemy"),
)


class Caption(NamedTuple):
    # When it works, such as "Enters".
    lead: str
    words: str

    @property
    def run_in(self) -> str:
        """As one phrase, in which an ability that always works needs no lead."""
        if self.lead in ("", LEADS["passive"]):
            return _capitalised(self.words)
        return f"{self.lead}: {self.words}"


def _capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]


def brief(content: Content, ability: Ability, players: Players | None = None) -> str:
    """As its owner reads it, or with gaps for the `players`. An author's own words are not shortened."""
    words = text.ability(content, ability, plain=True)
    if ability.text:
        return quoted(words) if players else words
    words = words[:1].lower() + words[1:]
    for long, short in _SHORTER if players else (*_SHORTER, *_UNDERSTOOD):
        words = re.sub(long, short, words)
    return retold(words, players, (breed.name for breed in content.breeds.values())) if players else words


def sentence(content: Content, ability: Ability, players: Players | None) -> str:
    words = _capitalised(brief(content, ability, players))
    return named(words if words.endswith((".", "”")) else f"{words}.", players)


def of_face(content: Content, face: Face, players: Players | None = None) -> tuple[Caption, ...]:
    captions: list[Caption] = []
    for ability in face.abilities:
        lead = retold(LEADS[ability.when], players) if players else LEADS[ability.when]
        caption = Caption(lead, brief(content, ability, players))
        if captions and captions[-1].lead == caption.lead:
            caption = caption._replace(words=f"{captions.pop().words}. {_capitalised(caption.words)}")
        captions.append(caption)
    return tuple(captions)


def of_aesyr(content: Content, card: Aesyr) -> str:
    if card.ability.when == "one_shot":
        return f"Once a game: {brief(content, card.ability).removesuffix('.')}."
    return text.aesyr(content, card, plain=True).removeprefix("Passive: ")


def paragraph(captions: Sequence[Caption], players: Players | None = None) -> str:
    return named(". ".join(caption.run_in for caption in captions), players)


def within(words: str, width: float, most: int) -> str:
    return words if lines_taken(words, width) <= most else TOO_LONG
