"""Laying the cards out, and keeping the table in step with a spreadsheet that changes."""

from collections import Counter
from collections.abc import Iterator

from .state import HEIGHT, WIDTH, Content, Leaf, Placed, State, Thing


def leaf(content: Content, face: str, up: bool) -> Leaf:
    return Leaf(face, up, content.cards[face].deck if face in content.cards else "")


def census(state: State) -> Counter[str]:
    piled = (card.face for thing in state.things.values() for card in thing.cards)
    held = (card.face for hand in state.hands for card in hand)
    return Counter([*piled, *held, *(card.face for card in state.box)])


def laid_out(content: Content, seats: int) -> State:
    state = State({}, [()] * seats, content.board, searching=[0] * seats)
    for each in content.start:
        cards = tuple(leaf(content, face, each.face_up) for face in each.cards) if each.kind == "pile" else ()
        faces = each.faces or ("1",) if each.kind == "die" else ()
        value = each.value % len(faces) if faces else each.value
        if cards or each.kind != "pile":
            state.lay(
                Thing(
                    each.kind,
                    each.x,
                    each.y,
                    0,
                    each.angle % 360,
                    each.locked,
                    cards,
                    each.text,
                    faces,
                    value,
                )
            )
    restock(state, content)
    return state


def as_start(state: State) -> Iterator[Placed]:
    for thing in sorted(state.things.values(), key=lambda thing: thing.z):
        up = bool(thing.cards) and thing.cards[-1].up
        # In order, so that the file does not give away the game in progress.
        cards = [card.face for card in thing.cards] if up else sorted(card.face for card in thing.cards)
        yield Placed(
            kind=thing.kind,
            x=thing.x,
            y=thing.y,
            angle=thing.angle,
            locked=thing.locked,
            cards=tuple(cards),
            face_up=up,
            text=thing.text,
            faces=thing.faces,
            value=thing.value,
        )


def restock(state: State, content: Content) -> None:
    """Surplus copies leave from where they are least missed. New ones go under their deck."""
    surplus = census(state)
    surplus.subtract(content.copies())

    def stays(face: str) -> bool:
        if surplus[face] <= 0:
            return True
        surplus[face] -= 1
        return False

    state.box = tuple(leaf(content, card.face, card.up) for card in state.box if stays(card.face))
    for name, thing in sorted(state.things.items(), key=lambda each: -len(each[1].cards)):
        if thing.cards:
            state.refill(
                name, tuple(leaf(content, card.face, card.up) for card in thing.cards if stays(card.face))
            )
    state.hands = [tuple(card for card in hand if stays(card.face)) for hand in state.hands]
    return_to_decks(state, [leaf(content, face, False) for face in (-surplus).elements()])


def return_to_decks(state: State, cards: list[Leaf]) -> list[int]:
    """Under the largest face-down pile of their deck, or in a new one. Returns the piles."""
    decks: dict[str, list[Leaf]] = {}
    for card in cards:
        decks.setdefault(card.deck, []).append(card._replace(up=False))
    piles = []
    for deck, own in decks.items():
        down = {
            name: len(thing.cards)
            for name, thing in state.things.items()
            if len(thing.cards) > 1 and thing.cards[-1][1:] == (False, deck)
        }
        piles.append(
            max(down, key=down.__getitem__)
            if down
            else state.lay(Thing("pile", *_free_spot(state), text=deck))
        )
        state.refill(piles[-1], (*own, *state.things[piles[-1]].cards))
    return piles


def _free_spot(state: State) -> tuple[int, int]:
    spots = [(x, y) for x in range(70, WIDTH - 40, 112) for y in (270, 430, 115)]
    clear = (
        spot
        for spot in spots
        if all(abs(each.x - spot[0]) > 80 or abs(each.y - spot[1]) > 110 for each in state.things.values())
    )
    return next(clear, (WIDTH // 2, HEIGHT // 2))
