"""A game of open decisions, with no secrets and no ending."""

import attrs

from tabletop.api import Look, Narration, Picture, Piece, Prompt, Question, Refusal, Rules, Table

PLACE = Question("place")


@attrs.frozen
class Board:
    size: int


@attrs.define
class State:
    # The seat that last visited each square.
    visits: dict[tuple[int, int], int] = attrs.Factory(dict)
    token: tuple[int, int] | None = None

    def copy(self):
        return State(dict(self.visits), self.token)


class Sandbox(Rules):
    content_type = Board
    state_type = State
    ends = False

    def new_state(self):
        return State()

    def step(self, game):
        def why_not(seat, key):
            match key:
                case (int(x), int(y)) if 0 <= x < self.content.size and 0 <= y < self.content.size:
                    return None
            return Refusal("That is off the board.")

        seat, game.state.token = game.request((0, 1), PLACE, why_not)
        game.state.visits[game.state.token] = seat
        game.emit("placed", seat, square=game.state.token)

    def outcome(self, state):
        return None

    def view(self, state, viewer):
        return state.token

    def conceal(self, state, seat):
        pass

    def imagine(self, state, seat, rng):
        pass

    def census(self, state):
        return {"token": 1}

    def sample(self, view, decision, rng):
        return rng.randrange(self.content.size), rng.randrange(self.content.size)


class SandboxLook(Look):
    def layout(self, view, near, decision):
        x, y = view or (0, 0)
        return Table((Piece("token", Picture(40, 40), 50 * x, 50 * y),), Picture(1180, 728))

    def prompt(self, view, decision):
        return Prompt("Place the token.")

    def narrate(self, event, view):
        return Narration(f"Placed at {event.data['square']}")
