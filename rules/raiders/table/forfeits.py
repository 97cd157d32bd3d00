"""What a move would give up without saying so."""

from tabletop.api import Offers, listed

from .. import questions as q
from ..content import Content
from ..view import View
from . import costs


def of_steps(offers: Offers, content: Content, view: View) -> None:
    at_mast = view.masts_wanted and view.at in view.land.masts and view.at not in view.signalled
    # Staying would be no better, unless a bandage, a rest or a find helps.
    night = costs.of_night(view, content) - content.journey.bleeding * view.bleeding
    beyond_help = night >= costs.recovered(view, content) and q.SCAVENGE not in offers.decision.options
    doomed = view.phase == "action" and beyond_help
    for cell in content.grid.neighbours[view.at]:
        if costs.step_is_fatal(view, content, cell) and not doomed:
            offers.warn(cell, "fatal step", costs.step_warning(view, content, cell))
        elif at_mast:
            offers.warn(cell, "unused mast", "You have not signalled from this mast, and the haven is shut.")


def finds_nothing(content: Content, view: View) -> bool:
    """All that this hex offers is to grow a die that is at its largest."""
    die = view.terrain(view.at).raises
    return die is not None and view.dice[die] == max(content.dice.ladder) and not view.items_at(view.at)


def of_recovering(offers: Offers, content: Content, view: View) -> None:
    heartens = view.camped and view.dice["resolve"] < max(content.dice.ladder)
    useful = (
        *[q.SCAVENGE] * (not finds_nothing(content, view)),
        q.BANDAGE,
        *[q.SIGNAL] * bool(view.masts_wanted),
    )
    others = [action for action in useful if action in offers.decision.options]
    if others and view.hp >= view.most_hp and not heartens:
        offers.warn(q.RECOVER, "idle day", f"You have nothing to recover, and could still {listed(others)}.")


def of_leaving(offers: Offers, content: Content, view: View) -> None:
    for face in dict.fromkeys(view.items):
        if (q.USE, face) in offers.decision.options:
            text = f"You could use {content.items[face].name} instead, which lightens your pack as well."
            offers.warn(face, "unused supply", text)
