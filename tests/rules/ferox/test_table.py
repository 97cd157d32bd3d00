"""Every word on Ferox's table can be read at 1366x768."""

import pytest
from PySide6.QtCore import QRectF
from tabletop.games.ferox.table import details, pictures

from tabletop.catalog import find_game, prepare
from tabletop.lab.autoplay import advance, seat_bots
from tabletop.pieces import faces
from tabletop.pieces.gestures import Button
from tabletop.pieces.shapes import Glyph, Group, Pill, Text
from tabletop.pieces.table import PROMPT_HEIGHT, WIDTH
from tabletop.render.fonts import has_glyph
from tabletop.render.text import fit
from tabletop.storage import new_game
from tabletop.ui.scene import furniture

pytestmark = pytest.mark.usefixtures("qapp")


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


@pytest.mark.parametrize("names", ["printed", "mild"])
def test_every_face_holds_its_words(names):
    setup = prepare(find_game("ferox"), options={"names": names})
    content = setup.rules.content
    view = setup.rules.view(new_game(setup, ["human"] * 2, 0).match.state, 0)
    described = details.Details(content, setup.content.sources)
    drawn = []
    for face, card in content.cards.items():
        drawn += [furniture.detail(described.card(face, view)), pictures.staged_card(card)]
        if card.kind == "item":
            drawn.append(
                faces.small_card(pictures.plain_face(card)) if card.seat else pictures.tucked_item(card)
            )
    for place in content.encounters.values():
        drawn += [pictures.current_encounter(place, 2, 0, True), pictures.other_encounter(place, 2, 12)]
    assert sorted({flaw for picture in drawn for flaw in flaws(picture.shapes)}) == []


def test_every_table_prompt_and_log_line_of_some_games_holds_its_words():
    setup = prepare(find_game("ferox"), options={"decks": "drafted"})
    drawn, found = set(), set()
    for seed in range(6):
        match = new_game(setup, ["random"] * 2, seed).match
        bots = seat_bots(["random"] * 2, setup.rules, seed)
        while decision := match.decision:
            view = setup.rules.view(match.state, decision.seat)
            drawn |= {
                piece.picture for piece in setup.look.layout(view, decision.seat, decision).all_pieces()
            }
            prompt = setup.look.prompt(view, decision)
            # The controller adds one button of its own.
            buttons = [Button("Look at my cards", "eye")]
            buttons += [move.gesture for move in prompt.moves if isinstance(move.gesture, Button)]
            area = QRectF(0, 0, WIDTH, PROMPT_HEIGHT)
            bar = furniture.prompt_bar(area, "Film Crew", prompt.text, prompt.help, buttons, True, "")
            drawn |= {piece.picture for piece in bar}
            advance(match, bots, 1)
        for moment in match.moments():
            told = setup.look.narrate(moment.event, setup.rules.view(moment.state, 0))
            assert told is not None, moment.event.kind
            found |= {*flaws([Glyph(told.glyph, 0, 0, 12)])}
    assert sorted(found | {flaw for picture in drawn for flaw in flaws(picture.shapes)}) == []
