from tabletop.api import Button, Drag, Look, Move, Narration, Picture, Piece, Prompt, Table, Text


def label(text):
    return Picture(80, 110, (Text(text, 0, 0, 80, 110),))


class DuelLook(Look):
    def layout(self, view, near, decision):
        pieces = [Piece("piste", label(view.aim), 550, 250)]
        for seat, life in enumerate(view.lives):
            y = 580 if seat == near else 20
            pieces.append(Piece(f"life {seat}", label(str(life)), 100, y))
            for place, card in enumerate(view.hand(seat)):
                pieces.append(Piece(f"card {card.handle}", label(card.face), 400 + 90 * place, y))
        return Table(tuple(pieces), Picture(1180, 728))

    def prompt(self, view, decision):
        moves = [
            Move(Drag(f"card {key}", "piste") if isinstance(key, int) else Button(key), key)
            for key in decision.options
        ]
        return Prompt(decision.question.name, moves=tuple(moves))

    def narrate(self, event, view):
        if event.kind == "drew" and event.secret:
            return Narration("Drew", event.secret.face)
        return Narration(event.kind, str(event.data))
