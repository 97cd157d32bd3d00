"""What makes a deck legal."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Final

from tabletop.api import Badge, Deck, DeckCard, DeckRules, Limit, Section

from . import text
from .content import Content, Starter

CAPPED_RARITIES: Final = ("uncommon", "rare", "legendary")
_CATALYST_COLOR: Final = "#6c47c4"


def _at_most(what: str, count: int, most: int, problem: str) -> Limit:
    return Limit(f"{what}: {count} of {most}", problem if count > most else "")


def creature_limits(content: Content, main: Sequence[str]) -> list[Limit]:
    numbers, designs = content.numbers, [content.creatures[face] for face in main]
    size, breeds = numbers.deck_size, sorted({content.breeds[design.breed].name for design in designs})
    exactly = f"A deck has exactly {size} creatures; this has {len(main)}."
    too_many_breeds = f"A deck has at most {numbers.breeds} breeds; this has {', '.join(breeds)}."
    limits = [
        Limit(f"Creatures: {len(main)} of {size}", "" if len(main) == size else exactly),
        _at_most("Breeds", len(breeds), numbers.breeds, too_many_breeds),
        _copies(content, main),
    ]
    for rarity in CAPPED_RARITIES:
        count, most = sum(design.rarity == rarity for design in designs), getattr(numbers, rarity)
        problem = f"A deck has at most {most} {rarity.title()} cards; this has {count}."
        limits.append(_at_most(rarity.title(), count, most, problem))
    return limits


def _copies(content: Content, main: Sequence[str]) -> Limit:
    most, counts = content.numbers.copies, Counter(main)
    over = ", ".join(
        f"{count} {content.creatures[face].name}" for face, count in counts.items() if count > most
    )
    problem = f"A deck has at most {most} copies of a card; this has {over}."
    return _at_most("Copies", max(counts.values(), default=0), most, problem)


def skill_limits(content: Content, aesyr_id: str, skill_ids: Sequence[str]) -> list[Limit]:
    aesyr, skills = content.aesyr[aesyr_id], [content.skills[name] for name in skill_ids]
    unmatched = Counter(skill.type for skill in skills) - Counter(aesyr.symbols)
    types = ", ".join(content.skill_types[name].name for name in unmatched)
    symbols = ", ".join(content.skill_types[name].name for name in aesyr.symbols) or "none"
    scarce = [
        content.skills[name] for name, n in Counter(skill_ids).items() if n > content.skills[name].copies
    ]
    problem = f"{aesyr.name} has no free symbol for {types}. The symbols are: {symbols}." if unmatched else ""
    if scarce:
        problem = problem or f"{scarce[0].name} may be taken at most {scarce[0].copies} times."
    time = sum(skill.time for skill in skills)
    over_budget = f"{aesyr.name}'s skills may total {aesyr.budget} time; these total {time}."
    return [
        Limit(f"Skills: {len(skills)} of {len(aesyr.symbols)}", problem),
        _at_most("Skill time", time, aesyr.budget, over_budget),
    ]


def unused_symbols(content: Content, aesyr_id: str, skill_ids: Sequence[str]) -> Iterator[Limit]:
    """A deck may leave a symbol without a skill, but gains nothing by it."""
    aesyr, skills = content.aesyr[aesyr_id], [content.skills[name] for name in skill_ids]
    spare = aesyr.budget - sum(skill.time for skill in skills)
    for kind in (Counter(aesyr.symbols) - Counter(skill.type for skill in skills)).elements():
        fits = any(
            skill.type == kind and skill.time <= spare and skill_ids.count(name) < skill.copies
            for name, skill in content.skills.items()
        )
        name = content.skill_types[kind].name
        advice = (
            f"Add a {name} skill of time {spare} or less." if fits else "None fits in the time that is left."
        )
        yield Limit(f"Unused skill slot: {name}", advice=advice)


def _symbol(content: Content, kind: str) -> Badge:
    family = content.skill_types[kind]
    return Badge(family.name, family.color, family.glyph)


def first_problem(limits: Sequence[Limit]) -> str:
    return next((limit.problem for limit in limits if limit.problem), "")


def _as_deck(starter: Starter) -> Deck:
    # A count too big for any deck is cut short, and the limits then refuse it.
    main, side = (
        tuple(face for face, count in part.items() for _ in range(min(count, 100)))
        for part in (starter.main, starter.side)
    )
    return Deck(
        starter.name, {"aesyr": (starter.aesyr,), "skills": starter.skills, "main": main, "side": side}
    )


class Construction(DeckRules):
    sections = (
        Section("aesyr", "Aesyr", single=True),
        Section("skills", "Divine Skills"),
        Section("main", "Deck"),
        Section("side", "Sideboard"),
    )
    curves = ("Call time", "Awakening time")

    def __init__(self, content: Content) -> None:
        self._content = content

    def cards(self) -> Sequence[DeckCard]:
        content, cards = self._content, []
        for name, design in content.creatures.items():
            faces = design.call, design.awakening
            traits = {
                "Kind": ("Creature",),
                "Breed": (content.breeds[design.breed].name,),
                "Rarity": (design.rarity.title(),),
                "Ability": text.headwords([ability for face in faces for ability in face.abilities]),
            }
            times = tuple(face.time for face in faces)
            # A search finds a card by its keywords, and by the plain words that stand for them.
            words = " ".join(
                [text.design(content, design), *(text.plain_face(content, face) for face in faces)]
            )
            cards.append(DeckCard(name, design.name, ("main", "side"), words, traits, times))
        for name, aesyr in content.aesyr.items():
            words = f"{text.aesyr(content, aesyr)} {text.aesyr(content, aesyr, plain=True)}"
            badges = {
                "Catalysts": tuple(Badge(str(value), _CATALYST_COLOR) for value in aesyr.catalysts),
                "Symbols": tuple(_symbol(content, kind) for kind in aesyr.symbols),
            }
            cards.append(DeckCard(name, aesyr.name, ("aesyr",), words, {"Kind": ("Aesyr",)}, badges=badges))
        for name, skill in content.skills.items():
            words = f"{content.skill_types[skill.type].name}. {text.ability(content, skill.ability)}"
            words += f" {text.ability(content, skill.ability, plain=True)}"
            traits = {
                "Kind": ("Divine Skill", f"Divine Skill: {content.skill_types[skill.type].name}"),
                "Ability": text.headwords([skill.ability]),
            }
            badges = {"Symbol": (_symbol(content, skill.type),), "Time": (Badge(str(skill.time)),)}
            cards.append(DeckCard(name, skill.name, ("skills",), words, traits, badges=badges))
        return cards

    def limits(self, deck: Deck) -> Sequence[Limit]:
        content, aesyr, side = self._content, deck.cards("aesyr"), len(deck.cards("side"))
        most = content.numbers.sideboard
        return [
            *creature_limits(content, deck.cards("main")),
            _at_most("Sideboard", side, most, f"A sideboard has at most {most} cards; this has {side}."),
            Limit(f"Aesyr: {len(aesyr)} of 1", "" if len(aesyr) == 1 else "A deck needs exactly one Aesyr."),
            *(skill_limits(content, aesyr[0], deck.cards("skills")) if len(aesyr) == 1 else ()),
            *(unused_symbols(content, aesyr[0], deck.cards("skills")) if len(aesyr) == 1 else ()),
        ]

    def starters(self) -> Mapping[str, Deck]:
        return {name: _as_deck(starter) for name, starter in self._content.decks.items()}


def refilled_starters(content: Content) -> Iterator[tuple[tuple[str, ...], object]]:
    """Take the cards that no longer exist out of the starter decks, and fill the gaps legally."""
    creatures = content.creatures
    breeds = list(dict.fromkeys(card.breed for card in creatures.values()))
    for place, (name, deck) in enumerate(content.decks.items()):
        if not {*deck.skills} <= content.skills.keys():
            yield ("decks", name, "skills"), [skill for skill in deck.skills if skill in content.skills]
        if {*deck.main, *deck.side} <= creatures.keys() or not {*breeds} <= content.breeds.keys():
            continue
        main = [face for face in Counter(deck.main).elements() if face in creatures]
        favourite = creatures[main[0]].breed if main else breeds[place % len(breeds)]
        for face in sorted(
            [*creatures] * content.numbers.copies, key=lambda face: creatures[face].breed != favourite
        ):
            if len(main) < content.numbers.deck_size and not first_problem(
                creature_limits(content, [*main, face])[1:]
            ):
                main.append(face)
        yield ("decks", name, "main"), dict(Counter(main))
        yield ("decks", name, "side"), {}
