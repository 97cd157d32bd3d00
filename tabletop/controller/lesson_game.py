"""The game in which a lesson is given."""

from typing import Final

import attrs

from tabletop.bots import HUMAN
from tabletop.bots.autoplay import seat_bots
from tabletop.catalog import GameFolder, prepare
from tabletop.catalog.lessons import Lesson, Occasion, read_lesson
from tabletop.engine.playout import consult
from tabletop.errors import InputError
from tabletop.storage import Manners, SavedGame, new_game
from tabletop.storage.lesson_place import LessonPlace

_MOST_SKIPPED: Final = 2_000


def lesson_game(folder: GameFolder, lesson_id: str) -> SavedGame:
    return game_of(folder, lesson_id, read_lesson(folder.path, lesson_id))


def game_of(folder: GameFolder, lesson_id: str, lesson: Lesson) -> SavedGame:
    setup = prepare(folder, None, lesson.options)
    seat = setup.folder.seat_index(lesson.seat)
    players = [HUMAN if each == seat else lesson.opponent for each in range(len(setup.folder.seats))]
    game = new_game(setup, players, lesson.seed, Manners(casual=True))
    if lesson.start:
        _play_up_to(game, seat, lesson.start)
    return attrs.evolve(game, lesson=LessonPlace(lesson_id))


def _play_up_to(game: SavedGame, seat: int, start: Occasion) -> None:
    """None of these answers is the player's choice, so undo stops at the lesson's start."""
    match, setup = game.match, game.setup
    bots = seat_bots(["normal" if who == HUMAN else who for who in game.players], setup.rules, match.seed)
    for _ in range(_MOST_SKIPPED):
        if (decision := match.decision) is None:
            break
        asked = decision.seat == seat and start.when in ("", decision.question.name)
        if asked and setup.turn(match.state, seat) >= start.turn:
            facts = setup.look.lesson_facts(setup.rules.view(match.state, seat), decision, None)
            if not start.unmet(facts):
                return
        if decision.forced:
            match.answer(decision.options[0])
        else:
            match.answer(consult(bots[decision.seat], match.rules, match.segments[-1]))
    raise InputError("The lesson's game never comes to its start. Change its 'start' or its 'seed'.")
