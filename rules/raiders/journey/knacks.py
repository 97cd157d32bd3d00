"""The rule that each traveller bends."""

from ..content import Content, Knack
from ..state import State


def amount(state: State, content: Content, knack: Knack) -> int:
    """0 for a traveller without this knack."""
    traveller = content.travellers[state.traveller]
    return traveller.amount if traveller.knack == knack else 0


def carry(state: State, content: Content) -> int:
    return max(0, content.journey.carry + content.travellers[state.traveller].carry)
