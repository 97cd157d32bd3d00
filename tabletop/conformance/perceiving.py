"""Everything that reaches a viewer, as a person or as a bot."""

from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import Any, Final, TypeAlias

from tabletop.bots import HARD, make_bot
from tabletop.bots.search import search
from tabletop.conformance.trial import Stop, Trial
from tabletop.controller.advice import hint_of
from tabletop.controller.hints import hint_query
from tabletop.controller.move_captions import caption_of
from tabletop.controller.outlining import Captions, outlined
from tabletop.engine.decisions import Decision
from tabletop.engine.forks import Forks
from tabletop.engine.playout import consult
from tabletop.engine.segment import Moment
from tabletop.pieces.gestures import Prompt
from tabletop.pieces.look import AnyLook
from tabletop.pieces.notes import Annotations
from tabletop.pieces.table import Table

# Each thing perceived, with its name.
Perceptions: TypeAlias = Iterator[tuple[str, Any]]

_BOT_SEED: Final = 1
_ROLLOUT_QUESTIONS: Final = 30
_FORKS: Final = 3
_MOST_PAGES: Final = 100


def of_moment(trial: Trial, moment: Moment[Any], viewer: int) -> Perceptions:
    look, view = trial.setup.look, trial.rules.view(moment.state, viewer)
    event = moment.event.seen_by(viewer)
    assert event is not None
    yield "view", view
    yield "narration", look.narrate(event, view)
    yield "sound", look.sound(event, view)
    yield "big moment", look.narrate(event, view) and look.big_moment(event, view)
    yield from _table(look, view, viewer, look.layout(view, max(viewer, 0), None))


def _table(look: AnyLook, view: Any, viewer: int, table: Table, prompt: Prompt | None = None) -> Perceptions:
    """A table, and what a phone is told of it and of its moves."""
    yield "layout", table
    outline = look.outline(view, max(viewer, 0), table, ())
    yield "outline", outline
    if prompt:
        captions = Captions(outlined(table, outline), (move.gesture for move in prompt.moves))
        yield "words for moves", [caption_of([(prompt, move)], captions) for move in prompt.moves]


def of_stop(trial: Trial, stop: Stop, viewer: int) -> Perceptions:
    rules, look, decision = trial.rules, trial.setup.look, stop.decision
    view = rules.view(stop.state, viewer)
    own = decision if decision and viewer in (decision.open_to or (decision.seat,)) else None
    yield "view", view
    if not own:
        yield from _table(look, view, viewer, look.layout(view, max(viewer, 0), None))
    for annotations in _annotated(look, view, max(viewer, 0)):
        yield "annotations", annotations
    if decision and decision.question.window:
        yield "occasion", look.occasion(view, decision)
        yield "occasion", look.occasion(rules.view(stop.state, decision.seat), decision)
    if own:
        yield "options", own.options
        yield "about", own.about
        yield "refusals", {key: (refusal.text, refusal.rule) for key, refusal in own.refusals.items()}
        for table, prompt in pages(look, view, viewer, own):
            yield "prompt", prompt
            yield from _table(look, view, viewer, table, prompt)
        if own.options and not own.forced:
            yield "normal bot", rules.heuristic(view, own, Random(_BOT_SEED))


def pages(look: AnyLook, view: Any, near: int, decision: Decision) -> Iterator[tuple[Table, Prompt]]:
    """A question's first page, and the nearest of those that its moves lead to."""
    names = [""]
    for name in islice(names, _MOST_PAGES):
        prompt = look.page_prompt(view, decision, name) if name else look.prompt(view, decision)
        table = look.page_layout(view, near, decision, name) if name else look.layout(view, near, decision)
        yield table, prompt
        names += dict.fromkeys(move.page for move in prompt.moves if move.page and move.page not in names)


def _annotated(look: AnyLook, view: Any, near: int) -> list[Annotations]:
    """With no notes, and with every note set that can be."""
    bare = look.annotate(view, near, {})
    return [bare, look.annotate(view, near, {jot.name: jot.value for jot in bare.jots})]


def of_search(trial: Trial, stop: Stop, viewer: int) -> Perceptions:
    """What a searching bot would find. It differs if `imagine` or a local variable keeps a secret."""
    if stop.decision and stop.decision.seat == viewer and not stop.decision.forced:
        forks = Forks.at(trial.rules, stop.segment)
        # With no questions at all, the state is just as `imagine` left it.
        yield "imagined", forks.play(_BOT_SEED, trial.rules.sample, limit=0).state
        yield "rollout", forks.play(_BOT_SEED, trial.rules.sample, limit=_ROLLOUT_QUESTIONS)


def of_bots(trial: Trial, stop: Stop, viewer: int) -> Perceptions:
    """The answers of the bots that search, and a hint, each on a small budget."""
    rules, segment = trial.rules, stop.segment
    if stop.decision and stop.decision.seat == viewer and len(stop.decision.options) > 1:
        for name in ("easy", HARD):
            yield f"{name} bot", consult(make_bot(name, rules, _BOT_SEED, viewer, _FORKS), rules, segment)
        query, rng = hint_query(rules, segment), Random(_BOT_SEED)
        findings = search(Forks.at(rules, segment), query, rng, lambda done: done >= _FORKS)
        # So few forks give no reasons, but the samples are all that reasons are made from.
        yield "hint", (findings.ranking(), findings.samples)
        view, look = rules.view(stop.state, viewer), trial.setup.look
        table, prompt = next(pages(look, view, viewer, stop.decision))
        yield "hint's words", hint_of(findings, rules, stop.decision, prompt, table).advice
