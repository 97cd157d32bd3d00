"""Building a prompt's gestures from a decision's options and refusals."""

from collections.abc import Callable, Sequence

from tabletop.api import NO, YES, Barred, Button, Click, Decision, Drag, Key, Move, Prompt

from .. import questions as q
from ..content import Content
from ..view import View
from . import names
from .words import Words

Namer = Callable[[Key], str]


class Asking:
    """One decision, as its prompt is being put together."""

    def __init__(self, content: Content, view: View, decision: Decision) -> None:
        self.content = content
        self.view = view
        self.decision = decision
        self.words = Words(content)
        self.moves: list[Move] = []
        self.barred: list[Barred] = []

    @property
    def choices(self) -> list[Key]:
        return [key for key in self.decision.options if key != q.DONE]

    def number(self, place: int = 0) -> int:
        value = self.decision.about[place]
        assert isinstance(value, int)
        return value

    def name(self, place: int = 0) -> str:
        return self.words.fighter(self.decision.about[place])

    def pick(
        self,
        *namers: Namer,
        onto: str | Namer = "",
        hint: Callable[[str], str] | None = None,
        target: bool = False,
    ) -> None:
        """Choose an option by clicking any of its pieces, or by dragging the first of them."""
        for key in self.choices:
            for place, namer in enumerate(namers):
                outcome = hint(str(key)) if hint and not place else ""
                self.moves.append(Move(Click(namer(key), target), key, outcome))
            if onto:
                self.moves.append(
                    Move(Drag(namers[0](key), onto if isinstance(onto, str) else onto(key)), key)
                )
        self.barred += [
            Barred(Click(namer(key), target), refusal)
            for key, refusal in self.decision.refusals.items()
            if key != q.DONE
            for namer in namers
        ]

    def pick_member(self, hint: Callable[[str], str] | None = None, onto: str = "") -> None:
        # Only a card is dropped on its target. Dragging the Guide onto the front line just exposes her.
        self.pick(names.member, onto=onto, hint=hint, target=bool(self.view.resolving))

    def pick_tribe(self, hint: Callable[[str], str] | None = None) -> None:
        """Choose a tribe by its banner, or by any of its exposed warriors."""
        self.pick(names.banner, names.line, hint=hint, target=True)

    def button(
        self,
        key: Key,
        label: str,
        glyph: str | None = None,
        *,
        primary: bool = False,
        more: Sequence[Key] = (),
        warning: str = "",
    ) -> None:
        if key in self.decision.options:
            self.moves.append(Move(Button(label, glyph, primary, warning), key, more=tuple(more)))

    def done(self, label: str = "Done") -> None:
        self.button(q.DONE, label, "check", primary=True)

    def yes_or_no(self, yes: str, no: str, glyph: str) -> None:
        self.button(NO, no)
        self.button(YES, yes, glyph, primary=True)

    def hp_change(self, change: int) -> Callable[[str], str]:
        def hint(member: str) -> str:
            hp = self.view.hp[member]
            after = min(self.content.crew[member].hp, hp + change)
            return f"{hp} → {after} HP" if after > 0 else "Dies"

        return hint

    def prompt(self, text: str, help: str = "") -> Prompt:
        """Text that starts in lower case follows the name of the card being played, if there is one."""
        if text[0].islower():
            resolving = self.view.resolving
            text = (
                f"{self.words.card(resolving[-1].face)}: {text}" if resolving else text[0].upper() + text[1:]
            )
        return Prompt(text, help, tuple(self.moves), tuple(self.barred))
