"""Where stars came from and what became of them, so that the log's figures add up."""

from collections import Counter
from collections.abc import Iterable, Iterator

from tabletop.api import listed, third_person

from ..content import Content, Item
from ..view import View
from . import style


def shares(view: View, content: Content, kind: str) -> Iterator[str]:
    """Each die's stars and then each Item's, for the roll that has just been made."""
    for roll in view.rolls:
        fell = f"rolled {roll.value}" + ", shrinks" * roll.shrank
        yield f"{content.dice.stars_for[roll.value]} from {roll.die.title()} ({fell})"
    staked = (None, *(roll.die for roll in view.rolls))
    for face, copies in Counter(view.items).items():
        item = content.items[face]
        if item.effect == "bonus" and item.commit == kind and item.die in staked:
            yield f"{item.amount * copies} from {item.name}" + f" ({copies} carried)" * (copies > 1)


def boosted(view: View, item: Item) -> str:
    """What an Item that has just been used did to the roll, if anything."""
    if item.effect != "boost" or not view.commit:
        return ""
    return f"It adds {style.stars(item.amount)}, which makes {view.commit.stars}."


def struck(stars: int, defense: int, damage: int) -> str:
    """Why an attack's damage is less than its stars."""
    blocked = f"{defense} of the {style.stars(stars)}" if defense < stars else "the whole attack"
    parts = (
        f"Defense blocks {blocked}." * bool(defense and stars),
        "That was all the HP left." * (damage < stars - defense),
    )
    return " ".join(filter(None, parts))


def alike(verb: str, amounts: Iterable[tuple[str, int]]) -> str:
    """One sentence for the raiders whose HP changes by each amount."""
    groups: dict[int, list[str]] = {}
    for name, amount in amounts:
        groups.setdefault(amount, []).append(name)
    return " ".join(
        f"{listed(names)} {f'each {verb}' if names[1:] else third_person(verb)} {amount} HP."
        for amount, names in groups.items()
    )
