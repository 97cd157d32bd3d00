"""A search's findings as advice: which moves stand out, how surely, and why."""

from collections.abc import Mapping, Sequence
from typing import Any, Final, NamedTuple

import attrs

from tabletop.bots.evidence import FEWEST_WORLDS, Placing, standings
from tabletop.bots.search import Findings
from tabletop.controller.hints import HINTS, move_names, plainest_move
from tabletop.controller.reasons import explain
from tabletop.controller.screen import WORSE, Advice, AdvisedMove
from tabletop.engine.decisions import Decision, Key
from tabletop.engine.rules import Rules
from tabletop.pieces.gestures import Move, Prompt
from tabletop.pieces.phrases import counted, listed
from tabletop.pieces.table import Table

_MOST_TWINS_NAMED: Final = 2
_TOO_CLOSE: Final = (
    "The gap could be luck, so the close moves show the same chance. The computer would play the first."
)
_TAUGHT: Final = "Lesson"
_LESSONS_MOVE: Final = "The lesson's move"
_FOR_PRACTICE: Final = (
    "A lesson picks moves that are easy to learn from. Playing only to win, you could do better."
)


class Hint(NamedTuple):
    # A few words to put on each of the best moves, and a line for the prompt bar.
    marks: dict[Move, str]
    summary: str
    advice: Advice | None = None


def horizon(rules: Rules[Any, Any, Any], decision: Decision) -> str:
    """When the search's forks stop."""
    turns, word = rules.lookahead(decision), rules.turn_word
    if turns is None:
        return "By the end of the game"
    if turns > 2:
        return f"Within {counted(turns, word)}"
    return f"By the end of {'the next' if turns == 2 else 'this'} {word}"


def hint_of(
    findings: Findings,
    rules: Rules[Any, Any, Any],
    decision: Decision,
    prompt: Prompt,
    table: Table,
    taught: Key | None = None,
) -> Hint:
    """It is made from the findings and from what the seat is shown, and so can hold no secret.

    `taught` is the move that a lesson is suggesting.
    """
    names = move_names(prompt, table)
    ranked = standings(findings, HINTS, among=names)
    if not ranked:
        return Hint({}, "No hint could be worked out.")
    if taught is not None and (suggested := plainest_move(prompt, taught)):
        told = _in_a_lesson(findings, taught, names, horizon(rules, decision))
        return Hint({suggested: f"Try {told.moves[0].chance}".strip()}, f"Try: {names[taught]}.", told)
    told = _of_hint(findings, ranked, names, horizon(rules, decision))
    marks = {
        move: f"{each.standing} {each.chance}"
        for standing, each in zip(ranked, told.moves, strict=True)
        if (move := plainest_move(prompt, standing.key))
    }
    return Hint(marks, f"{told.title}. Try: {told.moves[0].name}.", told)


def _of_hint(findings: Findings, ranked: Sequence[Placing], names: Mapping[Key, str], when: str) -> Advice:
    """`names` has words for every option that has a move."""
    top, title, text = _verdict(findings, ranked)
    words = [WORSE if each.beaten else top for each in ranked]
    moves, caveat, worlds = _compare(findings, ranked, words, names, when)
    return Advice(title, f"{text} {caveat}".strip(), moves, _footnote(worlds))


def _in_a_lesson(findings: Findings, taught: Key, names: Mapping[Key, str], when: str) -> Advice:
    """The lesson's move comes first. One that the search beats is owned up to, but never advised against."""
    ranked = standings(findings, len(names), among=names)
    best, same = ranked[0], findings.merged.get(taught, taught)
    own = next((each for each in ranked if each.key in (taught, same)), None)
    if own is None:
        move = AdvisedMove(_TAUGHT, True, "", names[taught], "")
        return Advice(_LESSONS_MOVE, "The search has not tried it yet.", (move,))
    shown, words = ([best, own], ["Stronger", _TAUGHT]) if own.beaten else ([own], [_TAUGHT])
    (*others, move), _, worlds = _compare(findings, shown, words, names, when)
    moves = attrs.evolve(move, good=True, name=names[taught]), *others
    text = _FOR_PRACTICE if own.beaten else "The search found no move that is clearly better."
    return Advice(_LESSONS_MOVE, text, moves, _footnote(worlds))


def _verdict(findings: Findings, ranked: Sequence[Placing]) -> tuple[str, str, str]:
    """The label of the moves that nothing beats, a title and a remark."""
    if len(findings.samples[ranked[0].key]) < FEWEST_WORLDS:
        return "Maybe", "Too soon to tell", "A longer thinking time, in Settings, would show more."
    if len(findings.samples) == 1:
        return "Usual", "The usual move", "The computer considers no other here."
    if len(ranked) == 1 and findings.merged.keys() >= findings.samples.keys() - {ranked[0].key}:
        return "Even", "No difference found", "Every move that was tried came to the same."
    if all(each.beaten for each in ranked[1:]) and len(ranked) > 1:
        return "Best", "One move is ahead", ""
    return "Close", "Too close to call", _TOO_CLOSE


def of_mistake(
    findings: Findings, better: Placing, played: Placing, names: Mapping[Key, str], when: str
) -> Advice:
    (first, second), caveat, worlds = _compare(findings, (better, played), ("Better", "Played"), names, when)
    return Advice(
        "A costly move",
        f"Judged by what was known at the time. {caveat}".strip(),
        (second, first),
        _footnote(worlds),
    )


def _compare(
    findings: Findings, ranked: Sequence[Placing], words: Sequence[str], names: Mapping[Key, str], when: str
) -> tuple[tuple[AdvisedMove, ...], str, int]:
    """The moves, what their reasons leave unexplained, and the fewest worlds that any was tried in."""
    samples = [findings.samples[each.key] for each in ranked]
    reasons = explain(samples, when)
    unlisted = {key: name for key, name in names.items() if key not in {each.key for each in ranked}}
    moves = tuple(
        AdvisedMove(
            word,
            not each.beaten,
            str(each.chance),
            names[each.key],
            f"{reason} {'' if each.beaten else _twins(findings, each.key, unlisted)}".strip(),
        )
        for each, word, reason in zip(ranked, words, reasons.sentences or [""] * len(ranked), strict=True)
    )
    caveat, worlds = "", min(map(len, samples))
    if len(ranked) == 1 or worlds < FEWEST_WORLDS:
        return moves, caveat, worlds
    if not reasons.sentences:
        caveat = "This game names nothing to count, so no reasons can be given."
    elif not reasons.differ:
        caveat = f"{when}, the search saw no clear difference in anything that it counts."
    elif not reasons.favour_first and all(each.beaten for each in ranked[1:]):
        caveat = "The figures do not show why: the gain is in the position as a whole."
    return moves, caveat, worlds


def _twins(findings: Findings, key: Key, names: Mapping[Key, str]) -> str:
    twins = [names[twin] for twin, same in findings.merged.items() if same == key and twin in names]
    if len(twins) > _MOST_TWINS_NAMED:
        return f"{len(twins)} other moves came to the same."
    return f"{listed(f'“{twin}”' for twin in twins)} came to the same." if twins else ""


def _footnote(worlds: int) -> str:
    games = counted(worlds, "imagined game")
    return f"Chances to win, from {games} or more, with the computer playing on."
