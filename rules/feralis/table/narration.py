"""Telling events in sentences."""

from typing import Any, Final

import attrs

from tabletop.api import Event, Floater, Lunge, Narration, colors, counted, listed

from ..abilities import STATS
from ..state import StackEntry
from ..triggers import ability_of
from ..view import View
from . import names, team_names, words
from .details import Details

BEAT, PAUSE, READ = 0.35, 0.8, 1.7
_CHANGES: Final = {
    "damage": "Takes {amount} damage",
    "heal": "Heals {amount} damage",
    "change_breed": "Changes breed",
    "evolve": "Turns to its Awakening",
    "fierce": "Stops defending, and gives its token back",
    "jumper": "Ignores Defenders",
    "crawling": "Cannot be targeted by Divine Skills",
    "double_clash": "May attack twice a turn",
    "scavenger": "Has +1 Attack and Constitution for each card in its owner's Graveyard",
}
# A title and a sentence, for something that happens to a player.
_KEYWORDS: Final = {
    "injection": ("Stronger Catalysts", "Each of {whose} Catalysts goes up by {n}."),
    "shard": ("A Catalyst returns", "One of {whose} spent Catalysts comes back. It now cuts a wait by {n}."),
    "reconstruct": ("Defences restored", "{gets} back {tokens}."),
    "silence": ("Catalysts blocked", "{who} cannot use Catalysts until {their} next turn ends."),
    "enchain": ("Incubator blocked", "{who} cannot incubate until {their} next turn ends."),
}
_WITHOUT_AMOUNT: Final = {
    *(how for how, said in _CHANGES.items() if "{amount}" not in said),
    "silence",
    "enchain",
}
_WINDINGS: Final = {"enhance": "Hurried by {}", "reverse": "Delayed by {}"}


class Telling:
    """One event, as one viewer is told it."""

    def __init__(self, event: Event, view: View, details: Details) -> None:
        self._event, self._view, self._details = event, view, details
        self._content, self._seating = details.content, details.seating
        self._own = event.seat == view.viewer

    def narration(self) -> Narration | None:
        if self._came_to_nothing():
            return None
        return self._course() or self._cards() or self._stack() or self._battle()

    def _came_to_nothing(self) -> bool:
        kind, data = self._event.kind, self._event.data
        if kind == "drew":
            return not data["count"]
        return data.get("amount") == 0 and data.get("how", "") not in _WITHOUT_AMOUNT

    def _line(
        self, title: str, said: str, glyph: str, seconds: float = BEAT, *floaters: Floater
    ) -> Narration:
        color = words.SEAT_COLORS[self._event.seat]
        return Narration(title, said, glyph, color, floaters=floaters, seconds=seconds)

    def _does(self, verb: str) -> str:
        """The event's seat, doing something."""
        return f"You {verb}" if self._own else self._seating.does(self._event.seat, verb)

    def _side_does(self, verb: str) -> str:
        """The same, for what partners do together."""
        if team_names.for_four(self._view):
            return team_names.does(self._view, self._event.seat, self._seating, verb)
        return self._does(verb)

    def _owner(self) -> str:
        """Whose creature it is, where four players leave that in doubt."""
        if not team_names.for_four(self._view):
            return ""
        return ", for you" if self._own else f", for {self._seating.name(self._event.seat)}"

    def _name(self, design: str) -> str:
        return self._details.card(design).title

    def _course(self) -> Narration | None:
        data, seat = self._event.data, self._event.seat
        match self._event.kind:
            case "game":
                return Narration(f"Game {data['number']}", f"{self._does('start')}.", heading=True)
            case "turn":
                who = words.YOU if self._own else self._seating.name(seat)
                who += ", your partner" * team_names.is_partner(self._view, seat)
                return Narration(f"Turn {data['number']}: {who}", heading=True, seconds=0.2)
            case "loaded":
                return Narration(seconds=0.4)
            case "equipped":
                skills = listed(map(self._name, data["skills"]), "no skills")
                return self._line(
                    f"{self._does('pick')} {self._name(data['aesyr'])}", f"With {skills}.", "flare", PAUSE
                )
            case "mulligan" if not data["count"]:
                return self._line(f"{self._does('keep')} the opening hand", "", "cards")
            case "mulligan":
                return self._line(
                    f"{self._does('replace')} {counted(data['count'], 'card')}", "", "swap-horizontal"
                )
            case "head start":
                values = data["catalysts"]
                extra = "An extra Catalyst" if len(values) == 1 else "Extra Catalysts"
                why = "as the other team starts" if team_names.for_four(self._view) else "for going second"
                said = f"{extra}, worth {listed(map(str, values))}, {why}. This is a house rule."
                return self._line(f"{self._does('get')} a head start", said, "timer-sand", PAUSE)
            case "resigned":
                return self._line(f"{self._does('give')} up this game", "", "flag", PAUSE)
            case "sideboarded":
                return self._line(f"{self._does('settle')} on a deck", "", "cards")
            case "game over":
                return Narration(
                    f"{self._side_does('win')} the game" if seat >= 0 else "A drawn game",
                    "",
                    "trophy",
                    seconds=READ,
                )
        return None

    def _shown_by_partner(self) -> Any:
        """An event's secret is its own seat's, but a partner can see the card where it has just gone."""
        kind, seat = self._event.kind, self._event.seat
        if kind not in ("drew", "incubated") or not team_names.is_partner(self._view, seat):
            return None
        side = self._view.sides[seat]
        if kind == "incubated":
            return side.incubator[-1].card.face
        return [card.face for card in side.hand[-self._event.data["count"] :]]

    def _cards(self) -> Narration | None:
        data, secret = self._event.data, self._event.secret or self._shown_by_partner()
        match self._event.kind:
            case "drew":
                drawn = listed(map(self._name, secret)) if secret else counted(data["count"], "card")
                return self._line(self._does("draw"), f"{drawn}.", "cards")
            case "discarded":
                return self._line(self._does("discard"), f"{self._name(data['card'])}.", "delete")
            case "fetched":
                taken = (
                    f"{self._name(data['card'])}, from the {data['pile'].title().replace('Deck', 'deck')}."
                )
                return self._line(self._does("take"), taken, "backup-restore", PAUSE)
            case "incubated":
                card, state = (
                    self._name(secret) if secret else "A hidden card",
                    "Awakening" if data["awakened"] else "Call",
                )
                return self._line(
                    self._does("incubate"),
                    f"{card}, as its {state}. It waits {counted(data['time'], 'turn')}.",
                    "egg",
                    0.6,
                )
            case "entered":
                shown = self._details.face(data["card"], data["awakened"])
                state, color = (
                    "Awakened" if data["awakened"] else "As a Call",
                    words.SEAT_COLORS[self._event.seat],
                )
                seconds = 0.5 if self._own else READ
                return Narration(
                    f"{shown.title} enters",
                    f"{state}{self._owner()}.",
                    "creation",
                    color,
                    spotlight=shown.picture,
                    seconds=seconds,
                )
            case "destroyed" | "expelled":
                where = "To the Abyss." if self._event.kind == "expelled" else "To the Graveyard."
                return Narration(
                    f"{self._name(data['card'])} is {self._event.kind}",
                    where,
                    "skull",
                    colors.REFUSED,
                    seconds=PAUSE,
                )
            case "defeated":
                where = "Back to the Incubator, to awaken." if data["returns"] else "To the Graveyard."
                return Narration(
                    f"{self._name(data['card'])} is defeated", where, "skull", colors.REFUSED, seconds=PAUSE
                )
        return None

    def _stack(self) -> Narration | None:
        data, view, seat = self._event.data, self._view, self._event.seat
        match self._event.kind:
            case "stacked":
                return Narration(seconds=0.15)
            case "announced":
                entry = StackEntry(
                    0,
                    data["what"],
                    seat,
                    design=data["card"],
                    awakened=data["awakened"],
                    ability=data["ability"],
                )
                top = view.stack[-1] if view.stack else entry
                said = words.entry_words(self._content, view, top, self._seating)[1]
                when = ability_of(self._content, entry).when
                if entry.kind == "ability" or (entry.kind == "aesyr" and when != "one_shot"):
                    return self._line(f"{self._name(entry.design)}'s ability", said, "lightning-bolt", 1.2)
                card, color = self._details.card(entry.design), words.SEAT_COLORS[seat]
                seconds = 0.5 if self._own else READ
                return Narration(
                    f"{self._does('use')} {card.title}",
                    said,
                    "creation",
                    color,
                    spotlight=card.picture,
                    seconds=seconds,
                )
            case "countered":
                what = words.ACTIONS.get(data["what"]) or self._name(data["card"])
                return self._line(f"{what} is cancelled", "", "cancel", PAUSE)
            case "catalysed" | "wound":
                title = (
                    f"{self._does('use')} a Catalyst"
                    if "value" in data
                    else _WINDINGS[data["how"]].format(counted(data["amount"], "turn"))
                )
                name = words.name_by_handle(self._content, view, data["handle"])
                return self._line(
                    title, f"The counter on {name} shows {data['counter']}.", "timer-sand", PAUSE
                )
            case "keyword":
                title, said = _KEYWORDS[data["how"]]
                said = said.format(
                    who=words.YOU if self._own else self._seating.name(seat),
                    gets=self._does("get"),
                    whose="your" if self._own else self._seating.whose(seat),
                    their="your" if self._own else "their",
                    n=data["amount"],
                    tokens=counted(data["amount"], "lost Defender token"),
                )
                return self._line(title, said, "lightning-bolt", PAUSE)
            case "changed":
                return self._changed()
        return None

    def _changed(self) -> Narration:
        data = self._event.data
        how, amount, floaters = data["how"], data["amount"], []
        said = f"{amount:+} {how.title()}" if how in STATS else _CHANGES[how].format(amount=amount)
        if how == "change_breed" and (fighter := self._view.fighter(data["handle"])):
            said = f"Its breed is now {self._content.breeds[fighter.creature.breed].name}"
        if how in (*STATS, "damage", "heal"):
            change = -amount if how == "damage" else amount
            floaters.append(
                Floater(
                    names.portrait(names.thing(data["handle"])),
                    f"{change:+}",
                    colors.LEGAL if change > 0 else colors.REFUSED,
                )
            )
        said += " until end of turn." if data["briefly"] else "."
        return self._line(self._name(data["card"]), said, "auto-fix", 0.6, *floaters)

    def _battle(self) -> Narration | None:
        data, view, seat = self._event.data, self._view, self._event.seat
        match self._event.kind:
            case "defends":
                return self._line(
                    f"{self._name(data['card'])} defends", "It takes a Defender token.", "shield", PAUSE
                )
            case "declared" | "ambushed":
                target = words.attack_target(self._content, view, seat, data["target"], self._seating)
                verb = "attacks" if self._event.kind == "declared" else "is ambushed"
                said = f"Against {target}." if self._event.kind == "declared" else f"It must fight {target}."
                return self._line(
                    f"{self._name(data['card'])} {verb}", said, "sword", 0.4 if self._own else 1.1
                )
            case "fizzled":
                return self._line(
                    "The attack is spent", "The attacker or its target has gone.", "cancel", PAUSE
                )
            case "fought":
                blows = list(zip(data["cards"], data["handles"], (data["taken"], data["dealt"]), strict=True))
                said = listed(
                    (f"{self._name(card)} takes {n}" for card, _, n in reversed(blows) if n), "No damage"
                )
                floaters = (
                    Floater(names.portrait(names.thing(handle)), f"-{n}", colors.REFUSED)
                    for _, handle, n in blows
                    if n
                )
                told = self._line("They fight", f"{said}.", "sword-cross", 1.0, *floaters)
                return attrs.evolve(told, lunges=(Lunge(*map(names.thing, data["handles"])),))
            case "gained life" | "lost life":
                gained = self._event.kind == "gained life"
                color, sign = (colors.LEGAL, "+") if gained else (colors.REFUSED, "-")
                title = f"{self._side_does('gain' if gained else 'lose')} {data['amount']} life"
                said = f"Now {view.sides[seat].life}."
                if data.get("cause") == "deck":
                    whose = "Your" if self._own else self._seating.whose(seat)
                    said = f"{whose if team_names.for_four(view) else 'The'} deck is empty. {said}"
                aesyr = names.life(view, seat)
                floater = Floater(names.portrait(aesyr), f"{sign}{data['amount']}", color)
                struck = data.get("cause") == "attack" and data.get("handle")
                return Narration(
                    title,
                    said,
                    "heart" if gained else "heart-broken",
                    color,
                    floaters=(floater,),
                    lunges=(Lunge(names.thing(struck), aesyr),) if struck else (),
                    seconds=PAUSE,
                )
        return None
