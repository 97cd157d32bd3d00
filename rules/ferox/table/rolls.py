"""Who rolled the dice that are on the table, and what they come to."""

from collections import Counter

from tabletop.api import counted, listed

from ..content import CREW, Content, Design
from ..state import FLEE, HIT, INJURY, KILL
from ..view import View
from .words import Words, results


def _being_played(view: View, content: Content, effect: str) -> Design | None:
    cards = (content.cards[card.face] for card in view.resolving)
    return next((card for card in cards if card.effect == effect), None)


def heading(view: View, content: Content) -> str:
    rollers = list(dict.fromkeys(die.roller for die in view.dice))
    if len(rollers) > 2:
        return f"{len(rollers)} tribes rolled"
    return f"{Words(content).fighters(rollers) if all(rollers) else 'The crew'} rolled"


def is_attack(view: View) -> bool:
    """Whether the dice belong to an attack that is still under way."""
    attack, roller = view.attack, view.dice[0].roller if view.dice else ""
    if not attack or not roller:
        return False
    return roller == attack.roller if attack.seat == CREW else roller in attack.attackers


def crew_result(view: View, content: Content) -> tuple[int, int]:
    """The kills and the injuries of a crew member's attack, if nobody interferes."""
    shown = Counter(die.face for die in view.dice if not die.ignored)
    kills, injuries = shown[KILL], shown[INJURY]
    if _being_played(view, content, "mania"):
        kills, injuries = kills + injuries, 0
    elif _being_played(view, content, "painless_attack"):
        injuries = 0
    item = view.item_of(view.dice[0].roller)
    return kills * (item.amount if item and item.effect == "flamethrower" else 1), injuries


def _crew_attack(view: View, content: Content, fresh: bool) -> str:
    kills, injuries = crew_result(view, content)
    kills = min(kills, sum(view.warriors.values())) if fresh else kills
    item = view.item_of(view.dice[0].roller)
    deeds = [f"kills {counted(kills, 'warrior')}"] if kills else []
    if kills and _being_played(view, content, "beat_em_to_death"):
        deeds = [f"may pay for {counted(kills, 'kill')}"]
    if injuries and item and item.effect == "painkillers":
        deeds.append(f"may ignore {counted(injuries, 'injury')}")
    elif injuries:
        deeds.append(f"loses {injuries} health")
    return f"{content.crew[view.dice[0].roller].name} {listed(deeds, 'kills nobody')}."


def _tribes_attack(view: View, content: Content, fresh: bool) -> str:
    shown = Counter(die.face for die in view.dice if not die.ignored)
    fearless = view.encounter.no_flees or _being_played(view, content, "us_or_them")
    fleeing = Counter(die.roller for die in view.dice if die.face == FLEE and not (die.ignored or fearless))
    flees = (fleeing & Counter(view.warriors) if fresh else fleeing).total()
    painted = any(content.cards[item.face].effect == "war_paint" for item in view.items)
    verb = "may flee" if painted else "flees" if flees == 1 else "flee"
    hits = f"{counted(shown[HIT], 'hit')} on the crew." if shown[HIT] else "Nobody is hit."
    return f"{hits} {counted(flees, 'warrior')} {verb}." if flees else hits


def outcome(view: View, content: Content, *, fresh: bool = False) -> str:
    """What the roll does. Once it is done with, only what the dice show.

    A `fresh` roll has removed nobody yet, so it is held to the warriors who are there to die or flee.
    """
    roller, faces = view.dice[0].roller, [die.face for die in view.dice if not die.ignored]
    if is_attack(view):
        return (_crew_attack if roller in content.crew else _tribes_attack)(view, content, fresh)
    if not roller:
        return "A kill breaks the snare." if KILL in faces else "No kill, so the snare holds."
    if roller in content.crew and (card := _being_played(view, content, "play_with_your_food")):
        harm = f"loses {card.damage} health" if KILL in faces else "is unharmed"
        return f"{content.crew[roller].name} {harm}."
    if roller in content.tribes and _being_played(view, content, "play_politics"):
        return f"{results(faces)}. Each hit kills."
    return f"{results(faces)}." if faces else "The roll is ignored."
