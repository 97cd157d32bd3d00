"""How the raiders' arrival is told. It depends on how they last parted with the traveller."""

from typing import Final, NamedTuple

from tabletop.api import listed, quoted

from ..content import Content
from ..view import View
from .voice import Voice


class Arrival(NamedTuple):
    title: str
    text: str
    # What the first of the living says.
    speech: str
    drawing: str
    color: str

    @property
    def told(self) -> str:
        return f"{self.text} A raider calls, {quoted(self.speech)}"


_FIRST: Final = Arrival(
    "Raiders on the road",
    "Engines first, then dust, then shapes that fan out and stop. Nobody hurries. "
    "One of them chalks a price on a hubcap and sends it rolling across the sand.",
    "Our road, our sand, our air. You have been using all three.",
    "arrival-first",
    "#ff9d5c",
)
_HUNTING: Final = Arrival(
    "Run to ground",
    "The lamps that trailed behind for so long have swung round in front. "
    "One by one the engines die, until the only sound is hot metal ticking.",
    "That was a fine run. It cost us a lot of fuel, and somebody owes for it.",
    "arrival-hunt",
    "#a8d0ff",
)
_PAID: Final = Arrival(
    "The toll again",
    "They have strung a wire across the way, and hung it with what other people used to own. "
    "They wave, as one does to an old customer.",
    "Last time was last time. This is this time.",
    "arrival-toll",
    "#f4c060",
)
_PROVOKED: Final = Arrival(
    "An uninvited guest",
    "They are sprawled among their takings with their boots off. A stone rings off a fuel drum, "
    "and every mask turns.",
    "We were done with you. Most people are glad of that.",
    "arrival-toll",
    "#f4c060",
)
_MOURNING: Final = Arrival(
    "Black pennants",
    "They come slowly, out of the smoke of a pyre, with soot rubbed into their flags.",
    "We dug all night. We dug one hole too many, and it seems a shame to waste it.",
    "arrival-grudge",
    "#ff8a70",
)
_ALONE: Final = Arrival(
    "The last of them",
    "One shape comes out of the smoke, where there used to be a crowd. It has not slept, "
    "and it has brought everybody's knives.",
    "There is nobody left to share you with.",
    "arrival-grudge",
    "#ff8a70",
)


# So that a long journey does not hear the same words at every meeting.
_OTHER_SPEECHES: Final = {
    _HUNTING: (
        "Go on, run again. We like to see the country.",
        "We stopped for lunch, and still we are here first.",
    ),
    _PAID: (
        "Our favourite! Prices have not gone up. Yet.",
        "Still walking? Then you still have something to give.",
    ),
    _MOURNING: ("It used to be business. Now it is business and pleasure.",),
}


def arrival_of(view: View, content: Content) -> Arrival:
    band = view.band
    dead = [card.name for name, card in content.raiders.items() if name not in band.hp]
    if dead and len(band.hp) == 1:
        told = _ALONE
    elif band.status == "inactive":
        told = _PROVOKED
    elif band.status == "hunting":
        told = _HUNTING
    else:
        # They were paid off, or an event ended their hunt, so the words must suit both.
        told = _MOURNING if dead else _PAID if view.encounters > 1 else _FIRST
    speaker = _MOURNING if dead and told is _HUNTING else told
    speeches = speaker.speech, *_OTHER_SPEECHES.get(speaker, ())
    speech = speeches[max(0, view.encounters - 2) % len(speeches)]
    if view.encounters == 1 and (plight := content.plights.get(view.plight)):
        return told._replace(title=plight.name, speech=speech, text=Voice.of(view).quoting(plight.text))
    gap = f" They leave a gap in the line for {listed(dead)}." * (bool(dead) and told is not _ALONE)
    return told._replace(text=told.text + gap, speech=speech)
