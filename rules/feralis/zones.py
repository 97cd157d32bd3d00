"""Moving cards between deck, hand, Incubator, Battlefield, Graveyard and Abyss; and life."""

from typing import Literal

from tabletop.api import Card, designs_of, take_copy

from . import passives, triggers
from . import questions as q
from .content import LONGEST_TIME
from .state import Charge, Creature, Egg, Feralis, StackEntry
from .teams import in_turn_order


def shuffle_deck(game: Feralis, seat: int) -> None:
    deck = game.state.sides[seat].deck
    deck.sort()
    game.shuffle(f"deck {seat}", deck)


def draw(game: Feralis, seat: int, count: int) -> None:
    """Each card that the deck cannot give costs 1 life."""
    side = game.state.sides[seat]
    drawn: tuple[str, ...] = ()
    for _ in range(min(count, len(side.deck))):
        drawn += (side.deck.pop(),)
        side.hand.append(Card.hidden(game.state.new_handle(), drawn[-1]))
    if drawn:
        game.reveal()
        game.emit("drew", seat, count=len(drawn), secret=drawn)
    lose_life(game, seat, count - len(drawn), "deck")


def discard(game: Feralis, seat: int, count: int) -> None:
    side = game.state.sides[seat]
    for left in range(min(count, len(side.hand)), 0, -1):
        face = game.ask(seat, q.DISCARD, designs_of(side.hand), about=(left,))
        side.graveyard.append(take_copy(side.hand, face).shown())
        game.reveal()
        game.emit("discarded", seat, card=face)


def gain_life(game: Feralis, seat: int, amount: int) -> None:
    side = game.state.sides[seat]
    gained = min(amount, game.content.full_life(game.state.seats) - side.life)
    # A player on 0 has lost, even if the ability that did it goes on to heal them.
    if gained > 0 and side.life:
        game.state.set_life(seat, side.life + gained)
        game.emit("gained life", seat, amount=gained)
        triggers.fire_healers(game, seat)


def lose_life(
    game: Feralis,
    seat: int,
    amount: int,
    cause: Literal["attack", "effect", "deck"],
    by: StackEntry | None = None,
) -> None:
    if amount > 0:
        game.state.set_life(seat, max(0, game.state.sides[seat].life - amount))
        card, handle, awakened = (by.design, by.origin, by.awakened) if by else ("", 0, False)
        game.emit("lost life", seat, amount=amount, cause=cause, card=card, handle=handle, awakened=awakened)


def has_free_slot(game: Feralis, seat: int) -> bool:
    return len(game.state.sides[seat].incubator) < game.content.numbers.incubator_slots


def has_room(game: Feralis, seat: int) -> bool:
    return len(game.state.sides[seat].field) < game.content.numbers.battlefield


def incubate(game: Feralis, seat: int, card: Card, awakened: bool) -> Egg:
    time = game.content.creatures[card.face].face(awakened).time
    egg = Egg(card, awakened, time, time)
    game.state.sides[seat].incubator.append(egg)
    return egg


def egg_of(game: Feralis, seat: int, handle: int) -> Egg | None:
    for egg in game.state.sides[seat].incubator:
        if egg.card.handle == handle:
            return egg
    return None


def wind(game: Feralis, seat: int, handle: int, change: int) -> int:
    """Turn the counter of an incubating card or a skill, and say what it shows."""
    side, counter = game.state.sides[seat], 0
    for place, egg in enumerate(side.incubator):
        if egg.card.handle == handle:
            counter = max(0, min(LONGEST_TIME, egg.counter + change))
            side.incubator[place] = egg.at(counter)
    for place, charge in enumerate(side.skills):
        if charge.handle == handle:
            counter = max(0, min(LONGEST_TIME, charge.counter + change))
            side.skills[place] = Charge(handle, charge.skill, counter, charge.used)
    return counter


def enter(game: Feralis, seat: int, card: Card, awakened: bool) -> None:
    """Reveal a creature on the Battlefield. This is its one chance to become a Defender."""
    state, side = game.state, game.state.sides[seat]
    creature = Creature(card.handle, card.face, awakened, game.content.creatures[card.face].breed)
    side.field.append(creature)
    if not card.public:
        game.reveal()
    game.emit("entered", seat, card=card.face, handle=card.handle, awakened=awakened)
    triggers.fire(game, seat, creature, "revealed")
    triggers.fire_manual_passives(game, seat, creature)
    if _may_defend(game, seat) and game.confirm(seat, q.DEFEND, (card.handle,)):
        state.triggers.append(
            StackEntry(state.new_handle(), "defend", seat, card.handle, card.face, awakened)
        )


def _may_defend(game: Feralis, seat: int) -> bool:
    """Defenders are named before their owner's Attack Phase, or in another player's turn, as in an Ambush."""
    state, tokens = game.state, game.state.sides[seat].tokens
    if not tokens or (seat == state.active and state.phase in ("attack", "draw")):
        return False
    for entry in state.stack + state.triggers:
        tokens -= entry.kind == "defend" and entry.seat == seat
    return tokens > 0


def leave(game: Feralis, seat: int, creature: Creature) -> Card:
    """Take a creature off the Battlefield. Its Defender token is lost, and so is any attack by or on it."""
    state, side = game.state, game.state.sides[seat]
    side.field.remove(creature)
    side.lost_tokens += creature.defender
    state.past_fights += (creature.handle,) * creature.fights
    triggers.fire(game, seat, creature, "perish")
    # It comes back, if ever, as a new creature, which nothing on the stack is aimed at.
    card = Card(state.new_handle(), creature.design, True)
    if creature.handle in state.catalysed:
        state.catalysed += (card.handle,)
    return card


def destroy(game: Feralis, seat: int, creature: Creature, *, expel: bool = False) -> None:
    side = game.state.sides[seat]
    (side.abyss if expel else side.graveyard).append(leave(game, seat, creature))
    game.emit("expelled" if expel else "destroyed", seat, card=creature.design)


def defeat_the_fallen(game: Feralis) -> list[int]:
    """Defeat every creature with no Constitution left, until none is, and give their handles."""
    state = game.state
    defeated: list[int] = []
    while fallen := passives.fallen(state, game.content):
        for seat in in_turn_order(state.active, state.seats):
            if own := [creature for owner, creature in fallen if owner == seat]:
                defeated += [creature.handle for creature in own]
                _defeat(game, seat, own)
    return defeated


def _defeat(game: Feralis, seat: int, fallen: list[Creature]) -> None:
    """A Call returns to the Incubator, awakened, if there is a slot. Any other goes to the Graveyard."""
    side = game.state.sides[seat]
    calls = [creature.handle for creature in fallen if not creature.awakened]
    slots = game.content.numbers.incubator_slots - len(side.incubator)
    returning = calls
    if len(calls) > slots:
        returning = []
        for _ in range(slots):
            returning.append(game.ask(seat, q.LAST_SLOT, [call for call in calls if call not in returning]))
    for creature in fallen:
        card = leave(game, seat, creature)
        if creature.handle in returning:
            incubate(game, seat, card, awakened=True)
        else:
            side.graveyard.append(card)
        game.emit("defeated", seat, card=creature.design, returns=creature.handle in returning)
