"""Questions and moves in words that suit a phone, where a button names each move before it is made."""

import re
from collections.abc import Mapping, Sequence
from typing import Final, TypeAlias

import attrs

from tabletop.controller.controls import Action
from tabletop.controller.hints import plainest_move
from tabletop.controller.outlining import Captions
from tabletop.controller.screen import Screen
from tabletop.pieces.gestures import Button, Drag, Gesture, Move, Prompt
from tabletop.pieces.outline import Caption
from tabletop.pieces.table import Table

# The moves that one gesture makes, each with the prompt that offers it.
Steps: TypeAlias = Sequence[tuple[Prompt, Move]]

_DRAGGING: Final = re.compile(r"\b(drag|drop)\b", re.IGNORECASE)
_WITHOUT_DRAGGING: Final = "Or choose a piece, and then its target."


def for_phones(prompt: Prompt) -> Prompt:
    """A game's own words are never rewritten. If they ask for a drag, the other way is added."""
    text = prompt.text if prompt.phone_text is None else prompt.phone_text
    help = prompt.help if prompt.phone_help is None else prompt.phone_help
    if _DRAGGING.search(f"{text} {help}") and any(isinstance(move.gesture, Drag) for move in prompt.moves):
        help = f"{help} {_WITHOUT_DRAGGING}".strip()
    return attrs.evolve(prompt, text=text, help=help)


def captioned(screen: Screen, steps: Mapping[str, Steps]) -> Screen:
    """With words for every action, and for each piece that one names. `steps` are by the actions' ids."""
    controls = screen.controls
    offered = (action.gesture for action in controls.actions)
    captions = Captions(screen.table, offered, (barred.gesture for barred in controls.barred))
    actions = tuple(_with_words(action, steps.get(action.id, ()), captions) for action in controls.actions)
    return attrs.evolve(
        screen, table=captions.table, controls=attrs.evolve(controls, actions=_paired(actions, steps))
    )


def _paired(actions: Sequence[Action], steps: Mapping[str, Steps]) -> tuple[Action, ...]:
    firsts, paired = dict[object, str](), list[Action]()
    for action in actions:
        answers = tuple(
            (id(prompt), move.key, move.more, move.takes_back, move.page, move.then)
            for prompt, move in steps.get(action.id, ())
        )
        first = firsts.setdefault(answers or action.id, action.id)
        paired.append(action if first == action.id else attrs.evolve(action, same=first))
    return tuple(paired)


def doubted_title(table: Table, prompt: Prompt, move: Move) -> str:
    """For the button that makes a move in spite of its warning."""
    return (
        ""
        if isinstance(move.gesture, Button)
        else caption_of([(prompt, move)], Captions(table, [move.gesture])).title
    )


def _with_words(action: Action, steps: Steps, captions: Captions) -> Action:
    if steps:
        words = caption_of(steps, captions)
    else:
        words = Caption(action.title or _usual_title(action.gesture, captions), action.hint)
    title = words.title
    cost = "" if words.note.casefold() in title.casefold() else words.note
    return attrs.evolve(action, title=title, cost=cost)


def caption_of(steps: Steps, captions: Captions) -> Caption:
    """A drop that also names a target is called after the target's move, and costs what the first does."""
    (prompt, move), *later = steps
    first = _given(prompt, move, captions)
    if isinstance(move.gesture, Button):
        return Caption(move.gesture.label, first.note)
    title = first.title or _usual_title(move.gesture, captions, takes_back=move.takes_back)
    for following, target in later:
        second = _given(following, target, captions)
        opening = first.title or _using(_piece(move.gesture), captions)
        aimed = second.title or f"{opening} on {captions.title(_piece(target.gesture))}"
        return Caption(aimed, first.note or second.note)
    return Caption(title, first.note)


def _given(prompt: Prompt, move: Move, captions: Captions) -> Caption:
    """What the look says of a move. The title is empty if it gives none."""
    own = prompt.move_caption(move, subject_of(move.gesture, captions))
    cost = own.note if own else move.hint or (move.aside[1] if move.aside else "")
    if own and own.title:
        return own
    if move.takes_back or move.more or isinstance(move.gesture, Button):
        return Caption("", cost)
    # `move_name` is written for Hint, which only ever asks about an answer's plainest gesture.
    plain = plainest_move(prompt, move.key) or move
    name = prompt.move_name(plain, subject_of(plain.gesture, captions))
    return Caption(name.removesuffix(f" ({plain.hint})"), cost if own else cost or plain.hint)


def _piece(gesture: Gesture) -> str:
    return "" if isinstance(gesture, Button) else gesture.piece


def subject_of(gesture: Gesture, captions: Captions) -> str:
    return gesture.label if isinstance(gesture, Button) else captions.title(gesture.piece)


def _using(piece: str, captions: Captions) -> str:
    return f"{'Play' if captions.in_hand(piece) else 'Use'} {captions.title(piece)}"


def _usual_title(gesture: Gesture, captions: Captions, *, takes_back: bool = False) -> str:
    subject = subject_of(gesture, captions)
    if isinstance(gesture, Button):
        return subject
    if takes_back:
        return f"Put back {subject}"
    if not isinstance(gesture, Drag):
        return f"Choose {subject}"
    if captions.is_whole_table(gesture.onto):
        return _using(gesture.piece, captions)
    return f"Move {subject} to {captions.title(gesture.onto)}"
