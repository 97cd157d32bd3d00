"""How the events on the road are told, from their coming to what comes of them."""

from typing import Any, Final

from tabletop.api import Narration, counted, quoted

from . import event_words, storm, style, sums
from .narration import Telling, over

# An outcome stays on the scene for long enough to be read, up to a limit.
_SECONDS_PER_LETTER: Final = 0.028
_LONGEST: Final = 5


class EventTelling(Telling):
    KINDS: Final = (
        "event",
        "chose",
        "resolved",
        "gave",
        "shrunk",
        "foretold",
        "lapsed",
        "wounded",
        "storm moved",
    )

    def _event(self, event: str) -> Narration:
        card = self._content.events[event]
        return Narration(card.name, event_words.prose(card.text, self._view), card.glyph, style.ACCENT)

    def _chose(self, event: str, way: str) -> Narration:
        label = self._content.events[event].ways[way].label
        return Narration(
            self._voice.opens("choose"), quoted(label), "directions-fork", style.ACCENT, seconds=0.1
        )

    def _resolved(self, event: str, way: str, passed: bool) -> Narration:
        card = self._content.events[event]
        told, rolled = event_words.outcome(card.ways[way], passed, self._view), card.ways[way].commit
        title = ("Success" if passed else "Failure") if rolled else "What comes of it"
        color = (style.GOOD if passed else style.BAD) if rolled else style.ACCENT
        seconds = min(_LONGEST, 0.6 + _SECONDS_PER_LETTER * len(told))
        return Narration(title, told, card.glyph, color, seconds=seconds)

    def _gave(self, item: str) -> Narration:
        return Narration(
            f"{self._voice.opens('part with')}: {self._items([item])}", "", "package-variant", style.BAD
        )

    def _shrunk(self, die: str, was: int) -> Narration:
        sides = self._view.dice[die]
        title = f"{die.title()} shrinks to a d{sides}" if sides else f"{die.title()} is used up"
        return Narration(
            title, "", style.DICE[die].glyph, style.BAD, floaters=(over(die, "Shrinks", style.BAD),)
        )

    def _foretold(self, event: str, day: int) -> Narration:
        card = self._content.events[event]
        text = event_words.prose(card.omen, self._view)
        return Narration(f"Due on day {day}: {card.name}", text, "timer-sand", style.OMEN, seconds=0.6)

    def _lapsed(self, event: str) -> Narration:
        title = f"Nothing comes of {self._content.events[event].name}"
        return Narration(title, "Things have changed with the raiders.", "timer-sand-empty", style.OMEN)

    def _wounded(self, losses: Any) -> Narration:
        text = sums.alike("lose", ((self._name(name), loss) for name, loss in losses))
        return Narration("The raiders are wounded", text, "sword", style.GOOD, seconds=0.7)

    def _storm_moved(self, days: int) -> Narration:
        title = f"{self._voice.opens('gain' if days > 0 else 'lose')} {counted(abs(days), 'day')}"
        color = style.GOOD if days > 0 else style.BAD
        return Narration(title, storm.countdown(self._view), "weather-dust", color, seconds=0.7)
