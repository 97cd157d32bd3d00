"""Card text, generated from an ability's data."""

from collections.abc import Iterable
from typing import Final, NamedTuple

from tabletop.api import counted

from . import phrases
from .abilities import GROUPS, LOCKS, ONE_CREATURE, PILES, STATS, TRAITS, Ability, Condition, Cost, Effect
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
    "fierce": ("Fierce", "You may send the token of any Defender, even yours, back to its owner."),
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


class _Clause(NamedTuple):
    """One effect in words. An order, such as "destroy it", is all in `rest`."""

    subject: str
    verb: str
    rest: str


def keyword(effect: Effect) -> str:
    return KEYWORDS[effect.do][0].format(effect.amount)


def _kind(content: Content, breed: str | None) -> str:
    return content.breeds[breed].name if breed else "creature"


def _several(number: int, noun: str) -> str:
    if number != 1:
        return f"{number} {noun}s"
    return f"{'an' if noun[:1].lower() in 'aeiou' else 'a'} {noun}"


def _listed(parts: list[str]) -> str:
    if len(parts) < 2:
        return "".join(parts)
    comma = "," if any(" and " in part for part in parts) else ""
    return f"{', '.join(parts[:-1])}{comma} and {parts[-1]}"


def _target(content: Content, data: Ability, place: int) -> str:
    """What an effect is aimed at, in words that cannot be mistaken for an earlier target."""
    effect, earlier = data.effects[place], [other.aim for other in data.effects[:place]]
    aim, kind = effect.aim, _kind(content, effect.only_breed)
    if aim == "same":
        first = max(index for index, other in enumerate(earlier) if other != "same")
        if earlier[first] == "self":
            return _target(content, data, first)
        return "each of them" if earlier[first] in GROUPS else "it"
    if aim == "self":
        others = any(other in phrases.TARGETS for other in earlier) or (
            data.cost and data.cost.do == "sacrifice"
        )
        # After a kill or a hit, "it" could be the victim.
        return "this creature" if others or data.when in ("killer", "direct_assault") else "it"
    words = phrases.TARGETS.get(aim, "")
    if aim in (*ONE_CREATURE, *PILES) and any(_overlap(aim, other) for other in earlier):
        plain = aim in earlier and aim != "other_ally"
        words = f"{'another' if plain else 'a different'} {words.partition(' ')[2]}"
    return words.replace("a {}", _several(1, kind)).replace("{}", kind)


def _overlap(aim: str, other: str) -> bool:
    """Whether two picks could be the same creature, which an ability never allows."""
    both = {aim, other}
    return aim == other or both == {"ally", "other_ally"} or ("creature" in both and both <= {*ONE_CREATURE})


def _keyword_used(effect: Effect, target: str, passive: bool) -> str:
    words = keyword(effect)
    if effect.do == "reconstruct" and effect.amount != 1:
        words += f" {effect.amount} times"
    if effect.do == "evolve":
        return f"{words} {target}"
    if effect.do == "fierce":
        return words if effect.aim == "creature" and not effect.breed else f"{words} on {target}"
    if effect.do in LOCKS:
        words += "" if effect.aim == "opponent" else f" on {phrases.PLAYERS[effect.aim]}"
        return words if passive else f"{words} through {phrases.WHOSE[effect.aim]} next turn"
    return f"{words} for {phrases.PLAYERS[effect.aim]}" if effect.aim in ("opponent", "both") else words


def _spelled_out(data: Ability, effect: Effect, target: str) -> _Clause | None:
    """An effect without its keyword or term of art, if it has one."""
    whose = "your" if effect.aim in ("you", "self") else "their"
    if effect.do in TRAITS:
        verb, rest = phrases.PLAIN_TRAITS[effect.do]
        return _Clause(target, verb, rest.format(whose="your" if effect.aim == "self" else "its owner's"))
    if effect.do in phrases.PLAIN_ON_PLAYERS:
        words = phrases.PLAIN_ON_PLAYERS[effect.do].format(
            n=effect.amount,
            s="" if effect.aim == "you" else "s",
            whose=whose,
            tokens=_several(effect.amount, "lost Defender token"),
        )
        if effect.do in LOCKS and data.when != "passive":
            words += f" until {whose} next turn ends"
        return _Clause("", "", f"{phrases.PLAYERS[effect.aim]} {words}")
    if effect.do not in phrases.PLAIN_ON_CREATURES:
        return None
    optional = (
        effect.do == "fierce" and effect.aim in ONE_CREATURE and data.when not in ("played", "one_shot")
    )
    if effect.do == "fierce" and target == "a creature":
        target = "a Defender"
    target = phrases.PLAIN_CANCELLED.get(effect.aim, target)
    words = phrases.PLAIN_ON_CREATURES[effect.do].format(it=target, turns=counted(effect.amount, "turn"))
    return _Clause("", "", "you may " * optional + words)


def _clause(content: Content, data: Ability, place: int, plain: bool) -> _Clause:
    effect, target, passive = data.effects[place], _target(content, data, place), data.when == "passive"
    subject = verb = ""
    if plain and (spelled := _spelled_out(data, effect, target)):
        subject, verb, rest = spelled
    elif effect.do in STATS:
        subject, verb, rest = target, "has" if passive else "gets", f"{effect.amount:+} {effect.do.title()}"
    elif effect.do in TRAITS:
        subject, verb, rest = target, "has" if passive else "gains", keyword(effect)
    elif effect.do in KEYWORDS:
        rest = _keyword_used(effect, target, passive)
    elif effect.do in phrases.ON_PLAYERS:
        subject, (verb, rest) = phrases.PLAYERS[effect.aim], phrases.ON_PLAYERS[effect.do]
        noun = f"{_kind(content, effect.only_breed)} card" if effect.only_breed else "card"
        whose = "your" if effect.aim == "you" else "their"
        rest = rest.format(n=effect.amount, cards=_several(effect.amount, noun), whose=whose)
        verb += "" if effect.aim == "you" else "es" if effect.do == "search" else "s"
    else:
        rest = phrases.ON_CREATURES[effect.do].format(
            n=effect.amount, it=target, into=_kind(content, effect.into)
        )
        rest = rest.replace("the breed of it ", "its breed ")
        # Or else it would read as a price, without which the rest does not happen.
        regardless = data.when not in ("played", "one_shot") and not data.needs_a_pick
        if effect.do == "sacrifice" and effect.aim in ONE_CREATURE and regardless:
            rest += " if you can"
    if effect.per:
        noun, where = phrases.COUNTS[effect.per]
        rest += f" for each {noun.format(_kind(content, effect.breed))} {where}"
    return _Clause(subject, verb, rest)


def _continues(before: Effect, effect: Effect) -> bool:
    """Whether two effects in a row can share a subject and a duration."""
    alike = (before.aim, before.only_breed) == (effect.aim, effect.only_breed)
    return (
        (effect.aim == "same" or (alike and effect.aim not in ONE_CREATURE))
        and before.until_end_of_turn == effect.until_end_of_turn
        # Or else "for each" would seem to multiply both.
        and not effect.per
    )


def _effects(content: Content, data: Ability, plain: bool) -> str:
    runs: list[list[tuple[Effect, _Clause]]] = []
    for place, effect in enumerate(data.effects):
        clause = _clause(content, data, place, plain)
        if runs and clause.subject and runs[-1][-1][1].subject and _continues(runs[-1][-1][0], effect):
            runs[-1].append((effect, clause))
        else:
            runs.append([(effect, clause)])
    bare = data.when == "passive" and not data.condition and len(runs) == 1 and not plain
    # A plain "and" would let one effect's verb run on into the next.
    return ("; " if data.when == "passive" else ", then ").join(_run(run, bare) for run in runs)


def _run(run: list[tuple[Effect, _Clause]], bare: bool) -> str:
    """Effects with one subject. A creature's own keywords can stand bare."""
    if bare and all(effect.do in TRAITS and effect.aim == "self" for effect, _ in run):
        return _listed([clause.rest for _, clause in run])
    parts, verb = [], ""
    for _, clause in run:
        parts.append(clause.rest if clause.verb == verb else f"{clause.verb} {clause.rest}")
        verb = clause.verb
    effect, clause = run[0]
    return f"{clause.subject} {_listed(parts)}".strip() + " until end of turn" * effect.until_end_of_turn


def _range(condition: Condition, fewer: str) -> str:
    least, most = condition.at_least or 0, condition.at_most
    if most is None:
        return f"{least} or more"
    if least == most:
        return f"exactly {most}" if most else "no"
    return f"{least} to {most}" if least else f"{most} or {fewer}"


def _condition(content: Content, condition: Condition) -> str:
    number = _range(condition, "less" if condition.count in ("life", "enemy_life") else "fewer")
    plural = "" if number == "exactly 1" else "s"
    match condition.count, number:
        case "life", _:
            return f"if you have {number} life"
        case "enemy_life", _:
            return f"if your opponent has {number} life"
        case "fought", "1 or more" | "no":
            return f"if it has {'not ' * (number == 'no')}fought this turn"
        case "fought", _:
            return f"if it has had {number} fight{plural} this turn"
        case "catalysts", _:
            return f"if you hold {number} Catalyst{plural}"
    noun, where = phrases.COUNTS[condition.count]
    # A breed's name is its own plural.
    noun = noun.format(_kind(content, condition.breed)) + ("" if condition.breed else plural)
    return f"with {number} {noun} {where}"


def cost(price: Cost) -> str:
    return {
        "sacrifice": f"sacrifice {_several(price.amount, 'creature')}",
        "sacrifice_self": "sacrifice it",
        "discard": f"discard {_several(price.amount, 'card')}",
        "lose_life": f"pay {price.amount} life",
    }[price.do]


def _sentence(words: str) -> str:
    return f"{words[:1].upper()}{words[1:]}."


def ability(content: Content, data: Ability, lead: str = "", *, plain: bool = False) -> str:
    """What an ability does, without its icon's name. `plain` spells out its keywords."""
    if data.text:
        return data.text + (" (Applied by hand.)" if data.manual else "")
    opening = [lead] if lead else []
    if data.condition:
        opening.append(_condition(content, data.condition))
    effects = _effects(content, data, plain)
    if not data.cost:
        return _sentence(", ".join([*opening, effects]))
    if data.when in ("played", "one_shot"):
        return _sentence(", ".join([*opening, f"{cost(data.cost)}: {effects}"]))
    return f"{_sentence(', '.join([*opening, f'you may {cost(data.cost)}']))} If you do, {effects}."


def face(content: Content, side: Face) -> str:
    return " ".join(f"{ICON_NAMES[data.when]}: {ability(content, data)}" for data in side.abilities)


def plain_face(content: Content, side: Face) -> str:
    """Whole sentences, with no icon's name and no keyword."""
    return " ".join(
        f"{phrases.PLAIN_TRIGGERS[data.when]}: {ability(content, data, plain=True)}"
        for data in side.abilities
    )


def design(content: Content, card: Design) -> str:
    sides = (("Call", card.call), ("Awakening", card.awakening))
    return " ".join(f"{name}. {face(content, side) or 'No ability.'}" for name, side in sides)


def aesyr(content: Content, card: Aesyr, *, plain: bool = False) -> str:
    data = card.ability
    kind = "One-Shot" if data.when == "one_shot" else "Passive"
    return f"{kind}: {ability(content, data, phrases.AESYR_TRIGGERS.get(data.when, ''), plain=plain)}"


def headwords(abilities: Iterable[Ability]) -> tuple[str, ...]:
    """The icons and keywords that some abilities use."""
    words = []
    for data in abilities:
        words += [ICON_NAMES[data.when]] if data.when in ICON_NAMES else []
        words += [KEYWORDS[e.do][0].format("").strip() for e in data.effects if e.do in KEYWORDS]
    return tuple(dict.fromkeys(words))
