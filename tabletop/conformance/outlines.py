"""Checks on what a phone is told: a look's outlines, and its words for moves."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import attrs

from tabletop.catalog.chairs import chairs_of
from tabletop.conformance.faults import at, require
from tabletop.conformance.perceiving import pages
from tabletop.conformance.presenting import viewer_name
from tabletop.conformance.trial import Stop, Trial
from tabletop.controller.move_captions import caption_of, subject_of
from tabletop.controller.outlining import Captions, outlined
from tabletop.engine.decisions import Decision
from tabletop.engine.secrecy import PUBLIC
from tabletop.pieces.gestures import Prompt
from tabletop.pieces.look import FINISHED, AnyLook
from tabletop.pieces.outline import Caption, Fact, Outline, Scene
from tabletop.pieces.shapes import Box, Picture
from tabletop.pieces.table import Table


def phones_can_play(trial: Trial) -> None:
    look, captioned, found = trial.setup.look, set[str](), False
    shares = defaultdict[int, list[tuple[int]]](list)
    for chair in chairs_of(trial.setup):
        if chair.part is not None:
            shares[chair.seat].append((chair.part,))
    for stop, viewer, decision in _occasions(trial):
        with at(stop), at(f"the outline for {viewer_name(viewer)}"):
            view, near = trial.rules.view(stop.state, viewer), max(viewer, 0)
            for bare, prompt in _tables(look, view, near, decision, over=stop.decision is None):
                table = attrs.evolve(bare, pieces=(*bare.pieces, *look.annotate(view, near, {}).pieces))
                for parts in (*shares[viewer], ()):
                    outline = look.outline(view, near, table, parts)
                    _require_shape(outline)
                    _require_pieces(outline, table)
                captioned.update(outline.captions)
                found = found or any(map(table.named, outline.captions))
                if prompt:
                    _require_words(prompt, outlined(table, outline))
    stray = min(captioned, default="")
    require(
        found or not captioned, f"the outline's captions, such as '{stray}', never name a piece by id or tag"
    )


def _occasions(trial: Trial) -> Iterator[tuple[Stop, int, Decision | None]]:
    """Each kind of question as it is put, and as everybody waits on it. Then the end."""
    for stop, decision in trial.sample(4):
        yield stop, decision.seat, decision
    for stop in (*(stop for stop, _ in trial.sample(1)), trial.stops[-1]):
        yield from ((stop, viewer, None) for viewer in (*trial.seats, PUBLIC))


def _tables(
    look: AnyLook, view: Any, near: int, decision: Decision | None, *, over: bool
) -> Iterator[tuple[Table, Prompt | None]]:
    if decision:
        yield from pages(look, view, near, decision)
    else:
        yield look.page_layout(view, near, None, FINISHED) if over else look.layout(view, near, None), None


def _is_worded(caption: object) -> bool:
    return isinstance(caption, Caption) and isinstance(caption.title, str) and isinstance(caption.note, str)


def _require_shape(outline: Outline) -> None:
    require(isinstance(outline, Outline), f"`outline` must return an Outline, not {outline!r:.60}")
    for field, ids in (("hand", outline.hand or ()), ("beacons", outline.beacons)):
        listed = isinstance(ids, tuple | list) and all(isinstance(each, str) for each in ids)
        require(listed, f"`{field}` must be a tuple of pieces' ids, not {ids!r:.60}")
    for name, caption in outline.captions.items():
        require(
            _is_worded(caption), f"the caption of '{name}' must be a Caption of words, not {caption!r:.60}"
        )
    for fact in outline.facts:
        worded = isinstance(fact, Fact) and all(isinstance(each, str) for each in attrs.astuple(fact))
        require(worded, f"each of `facts` must be a Fact of words, not {fact!r:.60}")
    board = outline.board
    sound = board is None or (isinstance(board, Box) and board.w > 0 and board.h > 0)
    require(sound, f"`board` must be a Box with some width and height, not {board!r:.60}")
    scene = outline.scene
    whole = isinstance(scene, Scene) and isinstance(scene.name, str) and isinstance(scene.picture, Picture)
    require(scene is None or whole, f"`scene` must be a Scene of a name and a Picture, not {scene!r:.60}")


def _require_pieces(outline: Outline, table: Table) -> None:
    ids = {piece.id for piece in table.all_pieces()}
    facts = [fact.piece for fact in outline.facts if fact.piece]
    for field, named in (("hand", outline.hand or ()), ("facts", facts), ("beacons", outline.beacons)):
        for name in named:
            require(name in ids, f"`{field}` names '{name}', which is not the id of a piece on the table")


def _require_words(prompt: Prompt, table: Table) -> None:
    for words in (prompt.phone_text, prompt.phone_help):
        require(
            isinstance(words, str | None), f"`phone_text` and `phone_help` must be words, not {words!r:.60}"
        )
    captions = Captions(table, (move.gesture for move in prompt.moves))
    for move in prompt.moves:
        with at(f"the move for {move.key!r}"):
            own = prompt.move_caption(move, subject_of(move.gesture, captions))
            require(
                own is None or _is_worded(own),
                f"`move_caption` must give a Caption of words, or None, not {own!r:.60}",
            )
            caption_of([(prompt, move)], captions)
