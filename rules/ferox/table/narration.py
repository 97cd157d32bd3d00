"""Telling events in sentences."""

from collections import Counter
from typing import Final

from tabletop.api import Event, Floater, Lunge, Narration, colors, counted, listed, quoted, worded

from ..content import CREW
from ..view import View
from . import card_faces, names
from .details import Details
from .style import SEAT_COLORS
from .words import ENCOUNTER_ENDS, Words, results

ENDINGS: Final = {
    "crew dead": "The last crew member has fallen. The island keeps its secrets.",
    "warriors dead": "No warrior is left alive.",
    "rescued": "The crew reached the Rescue Point, and somebody lived to tell of it.",
}
BEAT, PAUSE, READ = 0.35, 0.8, 1.7


class Telling:
    """One event, as one viewer is told it."""

    def __init__(self, event: Event, view: View, details: Details) -> None:
        self._event = event
        self._view = view
        self._details = details
        self._words = Words(details.content)
        self._own = event.seat == view.viewer
        self._seating = details.seating

    def narration(self) -> Narration | None:
        if any(self._event.data.get(key) == 0 for key in ("amount", "count")):
            return None
        return (
            self._course()
            or self._cards()
            or self._rage()
            or self._dice()
            or self._crew()
            or self._warriors()
        )

    def _line(self, title: str, text: str, glyph: str, seconds: float = BEAT) -> Narration:
        # One card's name is a question.
        return Narration(
            title, text.replace("?.", "?"), glyph, SEAT_COLORS[self._event.seat], seconds=seconds
        )

    def _does(self, verb: str) -> str:
        return f"You {verb}" if self._own else self._seating.does(self._event.seat, verb)

    def _paying(self, amount: int) -> str:
        return f"{'You pay' if self._own else 'Costs'} {amount} rage." if amount else "Free."

    def _blows(self) -> tuple[Lunge, ...]:
        """Whoever's dice did this harm lunges at the victim. Harm that a response does has no lunge."""
        view, data, cards = self._view, self._event.data, self._details.content.cards
        if not view.attack or any(cards[card.face].kind == "response" for card in view.resolving):
            return ()
        if self._event.kind == "hurt":
            tribes = dict.fromkeys(
                die.roller for die in view.dice if die.target == data["member"] and not die.ignored
            )
            return tuple(Lunge(names.banner(tribe), names.member(data["member"])) for tribe in tribes)
        struck = names.banner if data["reserves"] else names.line
        return (
            (Lunge(names.member(view.attack.roller), struck(data["tribes"][0])),)
            if view.attack.roller
            else ()
        )

    def _number(self, text: str, color: str) -> Floater:
        """From the Natives' side an item lies above its holder, and a rising number would cross it."""
        name = self._event.data["member"]
        return Floater(names.portrait(name), text, color, stays=name in self._view.gear)

    def _course(self) -> Narration | None:
        data = self._event.data
        match self._event.kind:
            case "encounter":
                place = self._view.encounter
                return Narration(
                    f"{data['stage'] + 1}. {place.name}", place.text, heading=True, seconds=PAUSE
                )
            case "turn":
                who = "You" if self._own else self._seating.label(self._event.seat)
                return Narration(f"Turn {data['number']}: {who}", heading=True, seconds=0.2)
            case "encounter over":
                return Narration(
                    "Encounter over", ENCOUNTER_ENDS[data["reason"]], "flag-checkered", seconds=READ
                )
            case "game over":
                return self._line(self._does("win"), ENDINGS[data["ending"]], "trophy", PAUSE)
        return None

    def _cards(self) -> Narration | None:
        data, secret, words = self._event.data, self._event.secret, self._words
        match self._event.kind:
            case "played":
                card = self._details.content.cards[data["card"]]
                return Narration(
                    f"{self._does('play')} {card.name}",
                    self._paying(data["cost"])
                    + ("" if self._own else f" {quoted(worded(card, card.short))}"),
                    card.glyph,
                    SEAT_COLORS[card.seat],
                    spotlight=card_faces.upright(self._details.priced(data["card"], data["cost"])),
                    seconds=BEAT if self._own else READ,
                )
            case "cancelled":
                return self._line(
                    f"{words.card(data['card'])} is cancelled", "Its rage stays paid.", "cancel", PAUSE
                )
            case "drew":
                drawn = listed(map(words.card, secret)) if secret else counted(data["count"], "card")
                return self._line(self._does("draw"), f"{drawn}.", "cards")
            case "drafted":
                return self._line(
                    self._does("draft"), f"{words.card(secret) if secret else '1 card'}.", "cards", 0.1
                )
            case "shuffled":
                return self._line(
                    self._does("reshuffle"),
                    f"{counted(data['count'], 'discarded card')}, into the draw deck.",
                    "shuffle-variant",
                )
            case "discarded":
                return self._line(
                    self._does("discard"), f"{listed(map(words.card, data['cards']))}.", "delete"
                )
            case "deck discarded":
                return self._line(
                    self._does("discard"), f"The whole draw deck, {counted(data['count'], 'card')}.", "delete"
                )
            case "recovered":
                text = f"{words.card(data['card'])}, from the discard pile."
                return self._line(self._does("take back a card"), text, "backup-restore", PAUSE)
            case "showed hand":
                return self._line(
                    "The crew's hand is seen", f"{listed(map(words.card, data['cards']))}.", "eye"
                )
            case "foresaw":
                return self._line(
                    self._does("look ahead"), f"{counted(data['count'], 'card')} put back.", "crystal-ball"
                )
            case "equipped":
                text = f"{words.fighter(data['member'])} holds it."
                return self._line(words.card(data["card"]), text, "hand-back-right")
            case "set up":
                return Narration()
            case "item lost":
                return self._line(words.card(data["card"]), "Discarded from play.", "delete")
            case "declined":
                return self._line(words.card(data["card"]), "Not used this time.", "cancel", PAUSE)
            case "used":
                return self._line(
                    f"{self._does('use')} {words.card(data['card'])}",
                    self._paying(data["cost"]),
                    "cog",
                    PAUSE,
                )
        return None

    def _rage(self) -> Narration | None:
        kind, amount = self._event.kind, self._event.data.get("amount")
        match kind:
            case "took rage":
                return self._line(f"{self._does('take')} {amount} rage", "", "fire", PAUSE)
            case "gave rage":
                return self._line(
                    f"{self._does('give back')} {amount} rage", "Nobody may end a turn with it all.", "fire"
                )
            case "paid for discards":
                return self._line(
                    f"{self._does('pay')} {amount} rage", "For discards, as the side with more.", "fire"
                )
            case "paid for kills":
                kills = counted(self._event.data["kills"], "kill")
                return self._line(f"{self._does('pay')} {amount} rage", f"For {kills}.", "fire")
        return None

    def _dice(self) -> Narration | None:
        data, words = self._event.data, self._words
        match self._event.kind:
            case "declared":
                return self._line("Attack", f"By {words.fighters(data['attackers'])}.", "sword-cross")
            case "feud":
                target = f"the {words.fighter(data['target'])}" if data["target"] else "nobody"
                return self._line(
                    "Feud", f"The {words.fighter(data['attacker'])} attack {target}.", "bullhorn", PAUSE
                )
            case "snared":
                return self._line(words.card(data["card"]), "The crew rolls: a kill breaks free.", "lasso")
            case "rolled":
                roller = data["rollers"][0] if self._event.seat == CREW and data["rollers"] else ""
                title = f"{words.fighter(roller)} rolls" if roller else self._does("roll")
                return self._line(title, f"{results(data['faces'])}.", "dice-multiple", 1.1)
            case "rerolled":
                return self._line(
                    f"Reroll: {words.card(data['card'])}", f"{results(data['faces'])}.", "reload", 1.1
                )
            case "assigned":
                return Narration(seconds=0.6)
            case "hit ignored":
                return self._line(
                    "Hit ignored", f"On {words.fighter(data['member'])}.", "shield-check", PAUSE
                )
            case "silenced":
                return self._line(
                    "Roll ignored",
                    f"The {words.fighter(data['tribe'])} neither hit nor flee.",
                    "shield-check",
                    PAUSE,
                )
            case "weakened":
                text = f"They roll {counted(data['amount'], 'die')} fewer."
                return self._line(f"{words.fighter(data['tribe'])} falter", text, "dice-multiple")
            case "disarmed":
                return self._line(
                    "Roll ignored",
                    f"{words.fighter(data['member'])} kills nobody and takes no injury.",
                    "shield-check",
                    PAUSE,
                )
        return None

    def _crew(self) -> Narration | None:
        data, kind = self._event.data, self._event.kind
        if kind == "crew ready":
            return self._line("Crew exposed", f"{self._words.fighters(data['members'])}.", "eye", PAUSE)
        if "member" not in data:
            return None
        member, hp = self._details.content.crew[data["member"]], self._view.hp[data["member"]]
        match kind:
            case "exposed":
                return self._line(f"{member.name} is exposed", "", "eye", 0.6)
            case "took cover":
                return self._line(f"{member.name} hides", "", "eye-off", 0.6)
            case "ability":
                return self._line(
                    f"{member.name}'s ability", quoted(f"{worded(member, member.short)}."), member.glyph
                )
            case "shielded":
                return self._line(f"{member.name} is shielded", "", "shield", PAUSE)
            case "healed":
                floater = self._number(f"+{data['amount']}", colors.LEGAL)
                title, text = f"{member.name} heals", f"Regains {data['amount']} health, and has {hp}."
                return Narration(title, text, "heart-plus", colors.LEGAL, floaters=(floater,), seconds=0.6)
            case "hurt":
                floater = self._number(f"-{data['amount']}", colors.REFUSED)
                title = f"{member.name} {'is hurt' if hp else 'dies'}"
                text = f"Loses {data['amount']} health, and has {hp} left." if hp else ""
                glyph = "heart-broken" if hp else "grave-stone"
                return Narration(
                    title,
                    text,
                    glyph,
                    colors.REFUSED,
                    seconds=PAUSE,
                    # A death's big moment comes first, and a blow after it would strike a corpse.
                    floaters=(floater,) if hp else (),
                    lunges=self._blows() if hp else (),
                )
        return None

    def _warriors(self) -> Narration | None:
        data, words = self._event.data, self._words
        match self._event.kind:
            case "mustered":
                exposed = list(Counter(self._view.warriors).elements())
                if not exposed:
                    return self._line("No warrior is exposed", "", "eye", PAUSE)
                title = f"{counted(len(exposed), 'warrior')} exposed"
                return self._line(title, f"{words.warriors(exposed)}.", "eye", PAUSE)
            case "called up":
                return self._line("Warriors exposed", f"{words.warriors(data['tribes'])}.", "eye", PAUSE)
            case "swapped":
                text = f"Out: {words.warriors(data['leaving'])}. In: {words.warriors(data['arriving'])}."
                return self._line("Warriors swapped", text, "swap-horizontal", PAUSE)
            case "fled":
                return self._line(
                    f"{counted(len(data['tribes']), 'warrior')} fled",
                    f"{words.warriors(data['tribes'])}.",
                    "run-fast",
                    0.6,
                )
            case "killed":
                text = f"{words.warriors(data['tribes'])}{', in the reserves' if data['reserves'] else ''}."
                title = f"{counted(len(data['tribes']), 'warrior')} killed"
                return Narration(title, text, "skull", colors.REFUSED, seconds=PAUSE, lunges=self._blows())
            case "spared":
                return self._line(
                    "A warrior is spared", f"{words.warriors([data['tribe']])}.", "pillar", PAUSE
                )
            case "revived":
                return self._line(
                    "A warrior returns", f"{words.warriors([data['tribe']])}, to the reserves.", "heart-pulse"
                )
            case "body hidden":
                return self._line("A body is hidden", "One skull is empty again.", "shovel", PAUSE)
        return None
