"""What Ferox's prompts have in common."""

from collections.abc import Callable

from tabletop.api import Decision, Drag, Key, Move, Offers, Prompt

from .. import questions as q
from ..content import Content
from ..view import View
from . import names
from .words import Words


class Asking(Offers):
    def __init__(self, content: Content, view: View, decision: Decision) -> None:
        decision, self.exposures = q.apart_from_exposures(decision)
        super().__init__(decision)
        self.content = content
        self.view = view
        self.words = Words(content)

    def name(self, place: int = 0) -> str:
        return self.words.fighter(self.decision.about[place])

    def pick_member(self, hint: Callable[[str], str] | None = None, onto: str = "") -> None:
        # Only a card is dropped on its target. Dragging the Guide onto the front line just exposes her.
        self.pick(names.member, onto=onto, hint=hint, target=bool(self.view.resolving))

    def pick_tribe(self, hint: Callable[[str], str] | None = None) -> None:
        """Choose a tribe by its banner, or by any of its exposed warriors."""
        self.pick(names.banner, names.line, hint=hint, target=True)

    def offer_exposure(self, key: Key) -> None:
        assert isinstance(key, tuple)
        # In mid-card, a drop on the card's own target must not both expose and answer.
        starts_afresh = not self.exposures
        self.moves.append(
            Move(Drag(names.member(key[1]), names.FRONT), key, "Expose", opens_play=starts_afresh)
        )

    def hp_change(self, change: int) -> Callable[[str], str]:
        def hint(member: str) -> str:
            hp = self.view.hp[member]
            after = min(self.content.crew[member].hp, hp + change)
            return f"{hp} → {after} HP" if after > 0 else "Dies"

        return hint

    @property
    def _is_an_ability(self) -> bool:
        """Only an ability's healing or recovery can be declined."""
        question, declinable = self.decision.question, q.DONE in self.decision.options
        return question is q.USE_ABILITY or (question in (q.HEAL, q.RECOVER) and declinable)

    def prompt(self, text: str, help: str = "") -> Prompt:
        """Text that starts in lower case follows the name of the card being played, if there is one."""
        if text[0].islower():
            resolving = () if self._is_an_ability else self.view.resolving
            text = (
                f"{self.words.card(resolving[-1].face)}: {text}" if resolving else text[0].upper() + text[1:]
            )
        for key in self.exposures:
            self.offer_exposure(key)
        if self.exposures and not help:
            help = "You may still drag crew out of cover."
        return super().prompt(text, help)
