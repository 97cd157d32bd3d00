"""What a game provides so that people can see and play it."""

import contextlib
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from pathlib import Path, PureWindowsPath
from typing import Any, ClassVar, Final, Generic, TypeVar

from tabletop.content.sources import Sources
from tabletop.engine.decisions import Decision, Key, Outcome
from tabletop.engine.secrecy import Event
from tabletop.paths import link_out_of, pictures_dir
from tabletop.pieces import faces
from tabletop.pieces.colors import darker
from tabletop.pieces.drama import BigMoment, Epilogue, History
from tabletop.pieces.gestures import Afterthought, Prompt
from tabletop.pieces.notes import Annotations
from tabletop.pieces.outline import Outline
from tabletop.pieces.seating import Seating
from tabletop.pieces.shapes import Box, Photo, Picture, Typeface
from tabletop.pieces.sounds import Sound, guessed
from tabletop.pieces.table import Detail, Narration, Table

C = TypeVar("C")
V = TypeVar("V")

FINISHED: Final = "finished"


class Look(ABC, Generic[C, V]):
    """Turns views, decisions and events into plain data. It never sees the state."""

    accent: ClassVar[str] = "#f2c14e"
    # For the game's title in the top bar.
    typeface: ClassVar[Typeface] = "heading"
    # Where across the table an opponent's card is held up.
    spotlight_x: ClassVar[float] = 1036

    # For each heading of the rules page, as `#id` or in words, the kinds of event that it explains, with
    # commas between them.
    sections: ClassVar[Mapping[str, str]] = {}
    # The sound of each kind of event. Kinds that share one have commas between them.
    sounds: ClassVar[Mapping[str, Sound | None]] = {}
    # For an area that takes a drop, the piece in it at which a lesson's arrow points.
    landmarks: ClassVar[Mapping[str, str]] = {}
    # The catalog sets these from the game's folder.
    folder = Path()
    seat_names: tuple[str, ...] = ()
    # The same seats, with the names of the people in them.
    seating = Seating()

    def __init__(self, content: C, sources: Sources) -> None:
        self.content = content
        self.sources = sources

    @abstractmethod
    def layout(self, view: V, near: int, decision: Decision | None) -> Table:
        """The table from the `near` seat's side. `decision` is given only if the viewer is answering it."""

    @abstractmethod
    def prompt(self, view: V, decision: Decision) -> Prompt:
        """The words and gestures for a decision, given the deciding seat's view."""

    @abstractmethod
    def narrate(self, event: Event, view: V) -> Narration | None:
        """How to tell an event, given the view just after it."""

    def big_moment(self, event: Event, view: V) -> BigMoment | None:
        """What takes centre stage for an event that is narrated. By default, a heading gets a banner."""
        told = self.narrate(event, view)
        return BigMoment(told.title, told.text) if told and told.heading else None

    def sound(self, event: Event, view: V) -> Sound | None:
        """An event that is not narrated has none, since nothing is told by sound alone."""
        told = self.narrate(event, view)
        if told is None:
            return None
        named = (
            sound for kinds, sound in self.sounds.items() if event.kind in map(str.strip, kinds.split(","))
        )
        return next(named, guessed(told))

    def annotate(self, view: V, near: int, notes: Mapping[str, str]) -> Annotations:
        """A viewer's own pins and switches. The notes come from a save, so they may hold anything."""
        return Annotations()

    def outline(self, view: V, near: int, table: Table, parts: tuple[int, ...]) -> Outline:
        """What a phone picks out from a table that this look has laid out: the hand, names and figures.

        If people share the near seat, `parts` are those that this phone plays. Otherwise there are none.
        """
        return Outline()

    def owners(self, view: V, seat: int) -> Mapping[str, int]:
        """In a seat that people share, the part that each piece belongs to, by its id or a tag."""
        return {}

    def worth_stopping(self, view: V, decision: Decision) -> bool:
        """Whether a person's options in a response window could matter. If not, they pass by default."""
        return True

    def is_repeat(self, passed: V, view: V, decision: Decision) -> bool:
        """Whether a window asks nothing new of a person who has just passed one, in the view `passed`."""
        return False

    def worth_asking(self, view: V, decision: Decision) -> bool:
        """Whether a person gives a decision's only answer themselves, as when it is to throw dice."""
        return False

    def foregone_answer(self, view: V, decision: Decision) -> Key | None:
        """An answer to give for a person, where no other could serve them better."""
        return None

    def presumed_answer(self, view: V, decision: Decision) -> Key | None:
        """An answer to give for a person for now. `afterthoughts` must then offer the others."""
        return None

    def afterthoughts(self, view: V, decision: Decision) -> Sequence[Afterthought]:
        """What may be changed at this decision. Only those for answers that were presumed are offered."""
        return ()

    def page_layout(self, view: V, near: int, decision: Decision | None, page: str) -> Table:
        """The table on a page that a `Move` has turned to. A finished game is on the page `FINISHED`."""
        return self.layout(view, near, decision)

    def page_prompt(self, view: V, decision: Decision, page: str) -> Prompt:
        """The question on a page that a `Move` has turned to. Each new question starts with `prompt`."""
        return self.prompt(view, decision)

    def occasion(self, view: V, decision: Decision) -> str:
        """What a response window is about, in words that every seat may read."""
        return ""

    def shared_prompt(self, decision: Decision) -> tuple[str, str]:
        """What a response window asks on the shared view, and the label of its button for passing."""
        return "Respond?", "Pass"

    def lesson_facts(self, view: V, decision: Decision, answer: Key | None) -> Mapping[str, object]:
        """What a lesson's steps may wait for and quote, by name. `answer` is the one to be suggested."""
        return {}

    def ending(self, outcome: Outcome) -> str:
        """A sentence on how the game was won."""
        return ""

    def figures(self, view: V, events: Sequence[Event]) -> Sequence[tuple[str, str]]:
        """A few labelled figures about a finished game, from its final view and all of its events."""
        return ()

    def epilogue(self, history: History[V]) -> Epilogue:
        """The story of a finished game, for its last screen."""
        return Epilogue()

    def card(self, card_id: str, view: V) -> Detail | None:
        """A design as it is printed, given the view of a game yet to start. None gives it a plain face."""
        return None

    def table_faces(self, card_id: str) -> Sequence[Picture]:
        """A design's faces on the table, where they differ from the printed one. A scan replaces them too."""
        return ()

    def back(self, card_id: str) -> Picture:
        """A design's back, for printing."""
        return faces.card_back(darker(self.accent, 0.45), "cards", 120, 168)

    def board(self, view: V) -> Picture | None:
        """The board of a game that has one, as it is set up, for a free table."""
        return None

    def photo(self, name: str, box: Box, cell: tuple[int, int, int] = (1, 1, 0)) -> Photo | None:
        """An image in the game's folder. The name may come from a stranger, and cannot lead elsewhere."""
        # Even asking about a network path makes Windows connect to it.
        if not name or PureWindowsPath(name).anchor:
            return None
        own, kept = self.folder, pictures_dir()
        for folder, file in ((own, own / name), (own, own / "images" / name), (kept, kept / name)):
            with contextlib.suppress(OSError, ValueError, RuntimeError):
                if not link_out_of(folder, file) and (real := file.resolve()).is_file():
                    return Photo(str(real), box, real.stat().st_mtime_ns, cell)
        return None

    def rules_page(self) -> str:
        """The rules, in Markdown. Pass text that comes from content through `markdown_text`.

        A heading may end in an id, as in `## Rage {#rage}`, which players never see.
        """
        return ""

    @classmethod
    def cover(cls) -> Picture | None:
        """In place of `art/cover.svg`, 360 by 200. It needs no content, which may be broken."""
        return None


AnyLook = Look[Any, Any]


def markdown_text(text: str) -> str:
    """Escape text so that Markdown shows it as typed."""
    return "".join(f"\\{char}" if char in "\\`*_{}[]<>()#+-!|&~" else char for char in " ".join(text.split()))
