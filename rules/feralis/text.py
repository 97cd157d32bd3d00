"""Card text, generated from an ability's data."""

from collections.abc import Iterable
from typing import Final

from .abilities import GROUPS, STATS, TRAITS, Ability, Condition, Cost, Effect
from .content import Aesyr, Content, Design, Face

ICON_NAMES: Final = {
    "revealed": "When revealed",
    "passive": "Passive",
    "perish": "Perish",
    "rage": "Rage",
    "killer": "Killer",
    "direct_assault": "Direct assault",
    "healer": "Healer",
    "one_shot": "One-Shot",
}
# Each keyword's name, with a blank if it has a number, and its meaning.
KEYWORDS: Final = {
    "injection": ("Injection {}", "Every Catalyst that you hold goes up by this much."),
    "scavenger": (
        "Scavenger graveyard",
        "+1 Attack and Constitution for each card in its owner's Graveyard.",
    ),
    "fierce": ("Fierce", "You may send a Defender's token back to its owner."),
    "jumper": ("Jumper", "Defenders do not stop its attacks."),
    "reverse": ("Reverse {}", "An enemy's incubating creature waits this many turns longer."),
    "enhance": ("Enhance {}", "One of your incubating creatures waits this many turns less."),
    "silence": ("Silence", "Your opponent cannot use Catalysts."),
    "evolve": ("Evolve", "A Call creature turns to its Awakening where it stands."),
    "enchain": ("Enchain", "Your opponent cannot incubate cards from their hand."),
    "reconstruct": ("Reconstruct", "Regain a lost Defender token."),
    "crawling": ("Crawling", "Divine Skills cannot pick it as a target."),
    "double_clash": ("Double clash", "It may attack twice in a turn."),
    "shard": ("Shard {}", "A spent Catalyst comes back, with this value."),
}
_TARGETS: Final = {
    "self": "it",
    "same": "it",
    "creature": "a {}",
    "ally": "a {} of yours",
    "other_ally": "another {} of yours",
    "enemy": "an enemy {}",
    "all_allies": "each {} of yours",
    "other_allies": "each other {} of yours",
    "all_enemies": "each enemy {}",
    "all_creatures": "every {}",
    "graveyard": "a {} from your Graveyard",
    "abyss": "a {} of yours from the Abyss",
    "skill": "a Divine Skill",
    "ability": "an ability",
    "attack": "an attack",
    "action": "an incubation, an entry or a Defender",
    "anything": "anything on the stack",
}
_COUNTS: Final = {
    "allies": "{} on your side",
    "other_allies": "other {} on your side",
    "enemies": "{} on the enemy's side",
    "graveyard": "{} in your Graveyard",
    "abyss": "{} in the Abyss",
    "hand": "card in your hand",
    "incubator": "card in your Incubator",
    "catalysts": "Catalyst that you hold",
    "life": "life that you have",
    "enemy_life": "life that your opponent has",
    "fought": "fight that it has had this turn",
}
_ON_CREATURES: Final = {
    "damage": "deal {n} damage to {it}",
    "heal": "heal {n} damage on {it}",
    "destroy": "destroy {it}",
    "sacrifice": "sacrifice {it}",
    "expel": "Expel {it}",
    "change_breed": "change the breed of {it} to {into}",
    "recover": "return {it} to your hand",
    "resurrect": "put {it} onto the Battlefield as a Call",
    "counter": "counter {it}",
}
_ON_PLAYERS: Final = {
    "gain_life": "gain{s} {n} life",
    "lose_life": "lose{s} {n} life",
    "draw": "draw{s} {n} card{plural}",
    "discard": "discard{s} {n} card{plural}",
    "search": "search{es} the deck for {n} {kind}{plural} to show and keep",
}
_PLAYERS: Final = {"you": "you", "opponent": "your opponent", "both": "each player"}
_AESYR_TRIGGERS: Final = {
    "revealed": "whenever a creature of yours enters",
    "perish": "whenever a creature of yours leaves",
    "rage": "whenever a creature of yours survives an attack",
    "killer": "whenever a creature of yours kills",
    "direct_assault": "whenever a creature of yours hits the enemy Aesyr",
    "healer": "whenever you gain life",
}


def keyword(effect: Effect) -> str:
    return KEYWORDS[effect.do][0].format(effect.amount)


def _kind(content: Content, breed: str | None) -> str:
    return content.breeds[breed].name if breed else "creature"


def _effect(content: Content, effect: Effect, passive: bool) -> str:
    aim, kind = effect.aim, _kind(content, effect.only_breed)
    it = _TARGETS.get(aim, "").format(kind)
    if effect.do in STATS:
        words = f"{it} {'has' if passive else 'gets'} {effect.amount:+} {effect.do.title()}"
    elif effect.do in TRAITS:
        words = (
            keyword(effect)
            if passive and aim == "self"
            else f"{it} {'has' if passive else 'gains'} {keyword(effect)}"
        )
    elif effect.do in KEYWORDS:
        words = keyword(effect)
        if effect.target and it and (effect.do == "evolve" or aim in GROUPS):
            words += f" {it}"
        elif effect.target in _PLAYERS:
            words += f" for {_PLAYERS[effect.target]}"
        if effect.do == "reconstruct" and effect.amount != 1:
            words += f" {effect.amount} times"
    elif effect.do in _ON_PLAYERS:
        s, plural = "" if aim == "you" else "s", "" if effect.amount == 1 else "s"
        deed = _ON_PLAYERS[effect.do].format(n=effect.amount, s=s, es=s and "es", plural=plural, kind=kind)
        words = f"{_PLAYERS[aim]} {deed}"
    else:
        words = _ON_CREATURES[effect.do].format(n=effect.amount, it=it, into=_kind(content, effect.into))
    if effect.per:
        words += f" for each {_COUNTS[effect.per].format(_kind(content, effect.breed))}"
    return words + (" until end of turn" if effect.until_end_of_turn else "")


def _condition(content: Content, condition: Condition) -> str:
    least, most = condition.at_least, condition.at_most
    number = (
        f"{least} to {most}"
        if least and most is not None
        else f"{least} or more"
        if least
        else f"{most} or fewer"
    )
    match condition.count:
        case "life" | "enemy_life":
            who = "you have" if condition.count == "life" else "your opponent has"
            return f"if {who} {number.replace('fewer', 'less')} life"
        case "fought":
            return "if it has fought this turn" if least else "if it has not fought this turn"
    noun, _, place = _COUNTS[condition.count].replace("other {}", "{}").partition(" ")
    other = "other " if condition.count == "other_allies" else ""
    plural = content.breeds[condition.breed].name if condition.breed else noun.format("creature") + "s"
    return f"with {number} {other}{plural} {place}"


def cost(price: Cost) -> str:
    plural = "" if price.amount == 1 else "s"
    return {
        "sacrifice": f"sacrifice {price.amount} creature{plural}",
        "sacrifice_self": "sacrifice it",
        "discard": f"discard {price.amount} card{plural}",
        "lose_life": f"pay {price.amount} life",
    }[price.do]


def ability(content: Content, data: Ability, lead: str = "") -> str:
    """What an ability does, without its icon's name."""
    if data.text:
        return data.text + (" (Applied by hand.)" if data.manual else "")
    parts = [_effect(content, effect, data.when == "passive") for effect in data.effects]
    words = " and ".join(parts) if len(parts) < 3 else f"{', '.join(parts[:-1])} and {parts[-1]}"
    if data.cost:
        optional = "" if data.when in ("played", "one_shot") else "you may "
        words = f"{optional}{cost(data.cost)}: {words}"
    words = ", ".join(
        filter(None, (lead, _condition(content, data.condition) if data.condition else "", words))
    )
    return f"{words[:1].upper()}{words[1:]}."


def face(content: Content, side: Face) -> str:
    return " ".join(f"{ICON_NAMES[data.when]}: {ability(content, data)}" for data in side.abilities)


def design(content: Content, card: Design) -> str:
    sides = (("Call", card.call), ("Awakening", card.awakening))
    return " ".join(f"{name}. {face(content, side) or 'No ability.'}" for name, side in sides)


def aesyr(content: Content, card: Aesyr) -> str:
    data = card.ability
    kind = "One-Shot" if data.when == "one_shot" else "Passive"
    return f"{kind}: {ability(content, data, _AESYR_TRIGGERS.get(data.when, ''))}"


def headwords(abilities: Iterable[Ability]) -> tuple[str, ...]:
    """The icons and keywords that some abilities use."""
    words = []
    for data in abilities:
        words += [ICON_NAMES[data.when]] if data.when in ICON_NAMES else []
        words += [KEYWORDS[e.do][0].format("").strip() for e in data.effects if e.do in KEYWORDS]
    return tuple(dict.fromkeys(words))
