"""Finding words that do not fit, and glyphs that do not exist."""

import pytest
from PySide6.QtCore import QRectF

from tabletop.bots.autoplay import advance, seat_bots
from tabletop.engine.secrecy import OMNISCIENT
from tabletop.pieces.gestures import Button
from tabletop.pieces.shapes import Glyph, Group, Pill, Text
from tabletop.pieces.table import PROMPT_HEIGHT, WIDTH
from tabletop.render.font_files import has_glyph
from tabletop.render.text import fit
from tabletop.storage import new_game
from tabletop.ui.scene import furniture
from tests.marks import long


def one_game_then(total):
    """A test's seeds: the first on every run, and the rest among the long tests."""
    cases = [pytest.param([0], id="one game"), long(range(1, total), id="more games")]
    return pytest.mark.parametrize("seeds", cases)


def texts(shapes, kind=Text):
    for shape in shapes:
        if isinstance(shape, Group):
            yield from texts(shape.shapes, kind)
        elif isinstance(shape, kind):
            yield shape


def flaws(shapes):
    for shape in shapes:
        if isinstance(shape, Group):
            yield from flaws(shape.shapes)
        elif isinstance(shape, Text) and (fit(shape).cut or fit(shape).size < 12):
            yield f"cut short: {shape.text}"
        elif isinstance(shape, Glyph) and not has_glyph(shape.name):
            yield f"no glyph: {shape.name}"
        elif isinstance(shape, Pill) and shape.glyph and not has_glyph(shape.glyph):
            yield f"no glyph: {shape.glyph}"


def flaws_in_play(setup, seeds, bot="random"):
    """Everything cut short on the table, in the prompt bar or in the log, over some random games."""
    drawn, found, players = set(), set(), [bot] * len(setup.folder.seats)
    for seed in seeds:
        match = new_game(setup, players, seed).match
        bots = seat_bots(players, setup.rules, seed)
        while decision := match.decision:
            view = setup.rules.view(match.state, decision.seat)
            drawn |= {
                piece.picture for piece in setup.look.layout(view, decision.seat, decision).all_pieces()
            }
            prompt = setup.look.prompt(view, decision)
            drawn |= {piece.picture for move in prompt.moves for piece in move.trail}
            # The controller adds one button of its own.
            buttons = [Button("Look at my cards", "eye")]
            buttons += [move.gesture for move in prompt.moves if isinstance(move.gesture, Button)]
            area = QRectF(0, 0, WIDTH, PROMPT_HEIGHT)
            bar = furniture.prompt_bar(
                area, setup.folder.seats[0].name, prompt.text, prompt.help, buttons, True, ""
            )
            drawn |= {piece.picture for piece in bar}
            advance(match, bots, 1)
        for moment in match.moments():
            told = setup.look.narrate(moment.event, setup.rules.view(moment.state, OMNISCIENT))
            assert told or 0 in map(moment.event.data.get, ("amount", "count")), moment.event.kind
            found |= {*flaws([Glyph(told.glyph, 0, 0, 12)] if told else [])}
    return sorted(found | {flaw for picture in drawn for flaw in flaws(picture.shapes)})
