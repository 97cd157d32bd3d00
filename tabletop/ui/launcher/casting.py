"""What the lobby takes from the launcher's choices, and gives back: the characters, and who plays them."""

import attrs

from tabletop.bots import BOTS, HUMAN
from tabletop.catalog.chairs import Chair
from tabletop.engine.options import Option
from tabletop.serving.lobby import COMPUTER, PHONE, Lobby
from tabletop.storage import Manners, SavedGame
from tabletop.storage.settings import read_settings, write_setting
from tabletop.ui.launcher.next_game import NextGame
from tabletop.ui.lobby.seat_card import Character
from tabletop.ui.lobby.seating import people_in


def _option_for(game: NextGame, chair: Chair) -> Option | None:
    """The one that picks its character, or else its seat's deck."""
    decks = (each for each in game.options.values() if each.seat == chair.seat and chair.part is None)
    return game.options.get(chair.option) or next(decks, None)


def character_in(game: NextGame, chair: Chair) -> Character:
    option = _option_for(game, chair)
    if option is None or option.key == chair.option:
        return Character(chair.caption, chair.drawing, option.label if option else "")
    value = game.picked(option)[0]
    return Character(game.in_words(option, value), option.drawing_of(value, chair.drawing), option.label)


def step_character(game: NextGame, chair: Chair, step: int) -> None:
    """To the next choice that no other chair has."""
    if (option := _option_for(game, chair)) is None:
        return
    offered, pick = [*option.choices, *(game.decks if option.takes_deck else ())], chair.pick
    picked = game.picked(option)
    if option.picks > 1:
        # A list of picks has no gaps, so the chairs before this one are given characters too.
        picked.sort(key=lambda value: value == option.default)
        unused = (value for value in offered[1:] if value not in picked)
        picked[:pick] = [next(unused, each) if each == option.default else each for each in picked[:pick]]
        taken = {*picked[:pick], *picked[pick + 1 :]} - {option.default, *option.repeatable}
        if any(each != option.default for each in picked[pick + 1 :]):
            taken.add(option.default)
        offered = [value for value in offered if value == picked[pick] or value not in taken]
    picked[pick] = offered[(offered.index(picked[pick]) + step) % len(offered)]
    game.set_option(option.key, ",".join(picked))


def seat_as_last_time(game: NextGame, lobby: Lobby, chairs: list[Chair]) -> None:
    players, names = dict(enumerate(game.choices.players)), dict(enumerate(read_settings().names))
    for chair in chairs:
        place = lobby.chairs.index(chair)
        # Older versions kept one player for each seat, even for one that is shared.
        player = players.get(place if len(players) == len(lobby.chairs) else chair.seat)
        lobby.give_to_screen(chair, names.get(place, ""))
        if player == PHONE:
            lobby.give_to_phone(chair)
        elif player in BOTS and game.folder.has_bots:
            lobby.give_to_computer(chair, player)


def players_in(lobby: Lobby) -> tuple[str, ...]:
    """As they are remembered."""
    sitters = map(lobby.sitter, lobby.chairs)
    return tuple({COMPUTER: each.bot, PHONE: PHONE}.get(each.kind, HUMAN) for each in sitters)


def remember_names(lobby: Lobby) -> None:
    names = [lobby.sitter(chair).name for chair in lobby.chairs]
    write_setting("names", names + read_settings().names[len(names) :])


def manners_for(game: NextGame, lobby: Lobby) -> Manners:
    choices, people = game.choices, people_in(lobby)
    every_stop = choices.every_stop and (people > 1 or bool(lobby.phone_chairs))
    return attrs.evolve(game.manners((HUMAN,) * people), open_hands=choices.open_hands, every_stop=every_stop)


def choose_as_in(game: NextGame, played: SavedGame) -> None:
    """A deck of a player's own stays as it was last chosen, since a game keeps only its cards."""
    offered, manners = game.options, played.manners
    options = {
        key: offered[key].choice_of(value)
        for key, value in played.setup.options.items()
        if key in offered and not offered[key].holds_deck(value)
    }
    game.set(
        options=game.choices.options | options, open_hands=manners.open_hands, every_stop=manners.every_stop
    )
