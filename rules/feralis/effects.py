"""What each effect does when it resolves."""

from tabletop.api import Card, Refusal

from . import passives, targets, triggers, zones
from . import questions as q
from .abilities import CHOSEN, CREATURES, INCUBATING, PILES, PLAYERS, Effect
from .state import Creature, Feralis, Modifier, StackEntry
from .teams import are_partners, others


def apply_all(game: Feralis, entry: StackEntry, effects: tuple[Effect, ...]) -> None:
    """Resolve effects in order. One whose target has gone, or can no longer be picked, does nothing."""
    state = game.state
    creatures: list[int] = []
    for effect, target in zip(effects, entry.targets, strict=True):
        amount = passives.amount_of(state, game.content, entry.seat, entry.origin, effect)
        if effect.aim in CHOSEN and not targets.still_legal(game, entry, effect, target):
            creatures = []
        elif effect.aim in CREATURES:
            if effect.aim != "same":
                creatures = [target] if effect.aim in CHOSEN else _group(game, entry, effect)
            for handle in creatures:
                found = state.find(handle)
                # Even through "same", nobody sacrifices a partner's creature.
                if found and not (effect.do == "sacrifice" and are_partners(found[0], entry.seat)):
                    _on_creature(game, *found, effect, amount)
        elif effect.aim in PLAYERS:
            for seat in passives.players(effect, entry.seat, state.seats):
                _on_player(game, entry, seat, effect, amount)
        elif effect.aim in INCUBATING:
            owner = next(seat for seat in range(state.seats) if zones.egg_of(game, seat, target))
            counter = zones.wind(game, owner, target, -amount if effect.do == "enhance" else amount)
            game.emit("wound", owner, how=effect.do, amount=amount, counter=counter, handle=target)
        elif effect.aim in PILES:
            _bring_back(game, entry.seat, effect, target)
        else:
            _counter(game, next(other for other in state.stack if other.handle == target))


def _group(game: Feralis, entry: StackEntry, effect: Effect) -> list[int]:
    return [
        creature.handle
        for seat, side in enumerate(game.state.sides)
        for creature in side.field
        if passives.covers(effect, entry.seat, entry.origin, seat, creature)
    ]


def _on_creature(game: Feralis, seat: int, creature: Creature, effect: Effect, amount: int) -> None:
    changed = creature
    match effect.do:
        case "destroy" | "sacrifice" | "expel":
            zones.destroy(game, seat, creature, expel=effect.do == "expel")
        case "damage":
            changed = creature.after(damage=amount)
        case "heal":
            amount = min(amount, creature.damage)
            changed = creature.after(damage=-amount)
        case "change_breed":
            changed = creature._replace(breed=effect.into or creature.breed)
        case "evolve":
            changed = creature._replace(awakened=True)
            if not creature.awakened:
                triggers.fire_manual_passives(game, seat, changed)
        case "fierce":
            game.state.sides[seat].tokens += creature.defender
            changed = creature._replace(defender=False)
        case _ if amount:
            modifier = Modifier(effect.do, amount, effect.until_end_of_turn)
            changed = creature._replace(modifiers=(*creature.modifiers, modifier))
    if changed != creature:
        game.state.update(seat, changed)
        briefly = effect.until_end_of_turn
        game.emit(
            "changed",
            seat,
            card=creature.design,
            handle=creature.handle,
            how=effect.do,
            amount=amount,
            briefly=briefly,
        )


def _on_player(game: Feralis, entry: StackEntry, seat: int, effect: Effect, amount: int) -> None:
    state, side = game.state, game.state.sides[seat]
    # A lock that is not passive lasts to the end of that player's next turn.
    next_turn = state.turn + 1 + (*others(state.active, state.seats), state.active).index(seat)
    match effect.do:
        case "gain_life":
            zones.gain_life(game, seat, amount)
        case "lose_life":
            zones.lose_life(game, seat, amount, "effect", entry)
        case "draw":
            zones.draw(game, seat, amount)
        case "discard":
            zones.discard(game, seat, amount)
        case "search":
            _search(game, seat, effect.only_breed, amount)
        case "injection" if side.catalysts and amount:
            side.catalysts = tuple(value + amount for value in side.catalysts)
            game.emit("keyword", seat, how=effect.do, amount=amount)
        case "shard" if side.spent_catalysts and amount:
            side.spent_catalysts -= 1
            side.catalysts = tuple(sorted((*side.catalysts, amount)))
            game.emit("keyword", seat, how=effect.do, amount=amount)
        case "reconstruct" if regained := min(amount, side.lost_tokens):
            side.lost_tokens -= regained
            side.tokens += regained
            game.emit("keyword", seat, how=effect.do, amount=regained)
        case "silence":
            side.silenced_until = next_turn
            game.emit("keyword", seat, how=effect.do, amount=amount)
        case "enchain":
            side.enchained_until = next_turn
            game.emit("keyword", seat, how=effect.do, amount=amount)


def _search(game: Feralis, seat: int, breed: str | None, count: int) -> None:
    side = game.state.sides[seat]

    def why_not(face: str) -> Refusal | None:
        if face == q.DONE or breed in (None, game.content.creatures[face].breed):
            return None
        return Refusal("This search is for a {}.", (game.content.breeds[breed or ""].name,), "#abilities")

    for _ in range(count):
        face = game.ask(seat, q.SEARCH, [*sorted(set(side.deck)), q.DONE], why_not)
        if face == q.DONE:
            break
        side.deck.remove(face)
        side.hand.append(Card(game.state.new_handle(), face, True))
        game.reveal()
        game.emit("fetched", seat, card=face, pile="deck")
    zones.shuffle_deck(game, seat)


def _bring_back(game: Feralis, seat: int, effect: Effect, handle: int) -> None:
    side = game.state.sides[seat]
    pile = side.graveyard if effect.aim == "graveyard" else side.abyss
    card = pile.pop([card.handle for card in pile].index(handle))
    if effect.do == "recover":
        side.hand.append(card)
        game.emit("fetched", seat, card=card.face, pile=effect.aim)
    else:
        zones.enter(game, seat, card, awakened=False)


def _counter(game: Feralis, entry: StackEntry) -> None:
    """A countered incubation returns to the hand, and a countered entry waits one more turn."""
    side, egg = game.state.sides[entry.seat], zones.egg_of(game, entry.seat, entry.origin)
    game.state.stack.remove(entry)
    if egg and entry.kind == "incubate":
        side.incubator.remove(egg)
        side.hand.append(egg.card)
    elif egg and entry.kind == "enter" and not egg.counter:
        zones.wind(game, entry.seat, entry.origin, 1)
    game.emit("countered", entry.seat, what=entry.kind, card=entry.design)
