"""What Ferox's prompts have in common."""

from collections.abc import Callable

from tabletop.api import Button, Click, Decision, Drag, Key, Move, Offers, Prompt, Seating

from .. import questions as q
from ..content import CREW, Content, Design
from ..view import View
from . import names
from .words import Words


class Asking(Offers):
    def __init__(self, content: Content, view: View, decision: Decision, seating: Seating) -> None:
        decision, self.asides = q.apart_from_asides(decision)
        super().__init__(decision)
        self.content = content
        self.view = view
        self.seating = seating
        self.words = Words(content)
        # The rage that each card on offer would cost.
        self.prices: dict[Key, int] = {}

    def name(self, place: int = 0) -> str:
        return self.words.fighter(self.decision.about[place])

    def pick_member(self, hint: Callable[[str], str] | None = None, onto: str = "") -> None:
        # Only a card is dropped on its target. Dragging the Guide onto the front line just exposes her.
        self.pick(names.member, onto=onto, hint=hint, target=bool(self.view.resolving))

    def pick_tribe(self, hint: Callable[[str], str] | None = None) -> None:
        """Choose a tribe by its banner, or by any of its exposed warriors."""
        self.pick(names.banner, names.line, hint=hint, target=True)

    def done(self, label: str = "Done") -> None:
        if q.done_means_none(self.decision):
            warning = "If you choose none, the card is wasted."
            self.moves.append(Move(Button("None", warning=warning), q.DONE))
        else:
            super().done(label)

    def item(self, handle: object) -> Design:
        in_play = (*self.view.gear.values(), *self.view.items)
        return self.content.cards[next(card.face for card in in_play if card.handle == handle)]

    def offer_aside(self, key: Key) -> None:
        match key:
            case (q.EXPOSE, str(name)):
                # In mid-card, a drop on the card's own target must not both expose and answer.
                drag = Drag(names.member(name), names.FRONT)
                self.moves.append(Move(drag, key, "Expose", opens_play=not self.asides))
            case (q.USE, int(handle)):
                self.moves.append(
                    Move(Click(names.card(handle)), key, f"Use for {self.item(handle).fee} rage")
                )

    def hp_change(self, change: int) -> Callable[[str], str]:
        def hint(member: str) -> str:
            hp = self.view.hp[member]
            after = min(self.content.crew[member].hp, hp + change)
            return f"Health {hp} → {after}" if after > 0 else "Dies"

        return hint

    @property
    def _is_an_ability(self) -> bool:
        """Only an ability's healing or recovery can be declined."""
        question, declinable = self.decision.question, q.DONE in self.decision.options
        return question is q.USE_ABILITY or (question in (q.HEAL, q.RECOVER) and declinable)

    def _led(self, text: str) -> str:
        """Text that starts in lower case follows the name of the card being played, if there is one."""
        if not text[0].islower():
            return text
        resolving = () if self._is_an_ability else self.view.resolving
        return f"{self.words.card(resolving[-1].face)}: {text}" if resolving else text[0].upper() + text[1:]

    def prompt(
        self, text: str, help: str = "", *, phone_text: str | None = None, phone_help: str | None = None
    ) -> Prompt:
        for key in self.asides:
            self.offer_aside(key)
        if self.asides and not help:
            exposing = self.decision.seat == CREW and self.view.in_cover
            help = "You may still drag crew out of cover." if exposing else "You may still use an item."
            phone_help = "You may still bring crew out of cover." if exposing else help
        phone_text = phone_text and self._led(phone_text)
        return super().prompt(self._led(text), help, phone_text=phone_text, phone_help=phone_help)
