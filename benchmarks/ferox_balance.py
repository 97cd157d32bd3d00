"""Whether Ferox's stand-in values make an even game with real choices, and how well the normal bot plays.

Run `python benchmarks/ferox_balance.py`. With the same seed, each row of the wins plays the same games as
`tabletop simulate ferox` does with that row's bots and options.
"""

import argparse
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import groupby
from statistics import NormalDist, mean, median, pstdev
from typing import Any

import attrs

from tabletop.api import Source
from tabletop.bots.autoplay import seat_bots
from tabletop.catalog import find_game, prepare
from tabletop.engine.chance import derive_seed
from tabletop.engine.decisions import Decision, Key
from tabletop.engine.playout import Player, play_out
from tabletop.engine.secrecy import Event
from tabletop.lab.statistics import paired_difference, wilson_interval

CREW, NATIVES = 0, 1
FIFTH_ENCOUNTER = 4
MIDDLE = range(1, FIFTH_ENCOUNTER)
MUCH_RAGE = 9
RAREST_SHOWN = 8
SET_UPS = {
    "Starter": {},
    "Drafted": {"decks": "drafted"},
    "Starter, four scenarios": {"scenarios": "random,random,random,random"},
}
PLAIN_SET_UPS = ("Starter", "Drafted")
NORMAL = ("normal", "normal")


def share(count: int, total: int) -> str:
    low, high = wilson_interval(count, total)
    return f"{count / total:.1%} ({low * 100:.1f}-{high * 100:.1f})"


def print_row(cells: Sequence[str]) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def print_heading(*columns: str) -> None:
    print()
    print_row(columns)
    print_row(["---"] * len(columns))


def expose_everybody(decision: Decision, usual: Key) -> Key:
    """Never end a turn with anybody in cover."""
    exposures = (key for key in decision.options if isinstance(key, tuple) and key[0] == "expose")
    return next(exposures, usual) if usual == "end" else usual


def muster_everybody(decision: Decision, usual: Key) -> Key:
    """Never stop while anybody is in reserve. Stopping is the last option."""
    return decision.options[0] if decision.question.name == "muster" else usual


HABITS = {
    "Always expose everybody": (CREW, expose_everybody),
    "Always muster everybody": (NATIVES, muster_everybody),
}


@attrs.define
class Game:
    """What is counted in one game."""

    rules: Any
    winners: Sequence[int] = ()
    stage: int = 0
    counts: Counter[str] = attrs.Factory(Counter)
    held: set[str] = attrs.Factory(set)
    played: set[str] = attrs.Factory(set)
    # For each of the Natives' turns, whether they played an attack card.
    attacked: list[bool] = attrs.Factory(list)
    # Whether their latest turn is in a middle encounter, and began with an attack that they could afford.
    has_chance: bool = False

    def watch(self, event: Event, state: Any) -> None:
        for news in self.rules.card_news(event, state):
            if news.verb != "offered":
                self.held.update(news.cards)
            if news.verb == "played":
                self._count_plays(news.cards)
        if event.kind == "turn":
            self._count_turn(self.rules.view(state, event.seat), event.seat)
        elif event.kind == "mustered":
            self.counts["musters"] += 1
            self.counts["full musters"] += not any(state.reserves.values())

    def longest_lull(self) -> int:
        """The most turns in a row on which the Natives did not attack."""
        return max(
            (len(list(turns)) for attacked, turns in groupby(self.attacked) if not attacked), default=0
        )

    def _count_plays(self, faces: Sequence[str]) -> None:
        self.played.update(faces)
        cards = [self.rules.content.cards[face] for face in faces]
        if any(card.kind == "attack" and card.seat == NATIVES for card in cards) and not self.attacked[-1]:
            self.attacked[-1] = True
            self.counts["attacks"] += 1
            self.counts["chances taken"] += self.has_chance

    def _count_turn(self, view: Any, seat: int) -> None:
        hand = [self.rules.content.cards[card.face] for card in view.side(seat).hand]

        def too_dear(cards: Sequence[Any]) -> bool:
            return bool(cards) and all(view.cost(card) > view.rage[seat] for card in cards)

        self.counts["turns"] += 1
        self.counts["stuck"] += too_dear(hand)
        self.counts["stuck but for responses"] += too_dear([card for card in hand if card.kind != "response"])
        self.counts["much rage"] += view.rage[NATIVES] >= MUCH_RAGE
        self.counts["no cover"] += not view.in_cover
        if seat == NATIVES:
            attacks = [card for card in hand if card.kind == "attack"]
            self.has_chance = view.stage in MIDDLE and bool(attacks) and not too_dear(attacks)
            self.attacked.append(False)
            self.counts["native turns"] += 1
            self.counts["chances"] += self.has_chance


def by_habit(habit: Callable[[Decision, Key], Key], normal: Any) -> Player:
    return lambda view, decision: habit(decision, normal(view, decision))


@cache
def play(set_up: str, players: tuple[str, str], count: int, seed: int) -> list[Game]:
    """A player is a bot, or a habit of a bot that is otherwise `normal`."""
    rules = prepare(find_game("ferox"), options=SET_UPS[set_up]).rules
    games = []
    for number in range(count):
        game, game_seed = Game(rules), derive_seed(seed, f"game {number}")
        bots = seat_bots(["normal" if name in HABITS else name for name in players], rules, game_seed)
        for seat, name in enumerate(players):
            if name in HABITS:
                bots[seat] = by_habit(HABITS[name][1], bots[seat])
        playout = play_out(rules, game_seed, bots, watcher=game.watch)
        game.winners = playout.outcome.winners if playout.outcome else ()
        game.stage = playout.state.stage
        games.append(game)
    return games


def rate(games: Iterable[Game], what: str, among: str) -> str:
    """A game's turns are alike, so the interval comes from the spread between games."""
    pairs = [(game.counts[what], game.counts[among]) for game in games]
    total = sum(whole for _, whole in pairs)
    value = sum(part for part, _ in pairs) / total
    error = sum((part - value * whole) ** 2 for part, whole in pairs) ** 0.5 / total
    reach = NormalDist().inv_cdf(0.975) * error
    return f"{value:.1%} ({max(0, value - reach) * 100:.1f}-{(value + reach) * 100:.1f})"


def print_wins(pairings: Iterable[tuple[str, str]], count: int, seed: int) -> None:
    columns = "Film Crew wins", "Reach encounter 5", "Turns: median, mean", "Unfinished"
    print_heading("Decks", "Film Crew", "Natives", *columns)
    for bots in pairings:
        for set_up in SET_UPS:
            games = play(set_up, bots, count, seed)
            turns = [game.counts["turns"] for game in games]
            wins = share(sum(CREW in game.winners for game in games), count)
            reached = share(sum(game.stage >= FIFTH_ENCOUNTER for game in games), count)
            unfinished = str(sum(not game.winners for game in games))
            print_row([set_up, *bots, wins, reached, f"{median(turns):.0f}, {mean(turns):.0f}", unfinished])


def print_pace(count: int, seed: int) -> None:
    print_heading("Share of", *PLAIN_SET_UPS)
    for words, what, among in (
        ("Turns on which the side holds cards but can afford none", "stuck", "turns"),
        ("The same, leaving responses out of the hand", "stuck but for responses", "turns"),
        (f"Turns on which the Natives have {MUCH_RAGE} rage or more", "much rage", "turns"),
        ("The Natives' turns on which they attack", "attacks", "native turns"),
        ("The same in encounters 2 to 4, holding an attack that they can afford", "chances taken", "chances"),
        ("Turns on which none of the crew is in cover", "no cover", "turns"),
        ("Musters that leave nobody in reserve", "full musters", "musters"),
    ):
        print_row([words, *(rate(play(each, NORMAL, count, seed), what, among) for each in PLAIN_SET_UPS)])


def print_lulls(count: int, seed: int) -> None:
    print_heading("Decks", "Longest lull: mean", "Median", "90th percentile")
    for set_up in PLAIN_SET_UPS:
        lulls = [game.longest_lull() for game in play(set_up, NORMAL, count, seed)]
        average, reach = mean(lulls), NormalDist().inv_cdf(0.975) * pstdev(lulls) / count**0.5
        interval = f"{average:.1f} ({average - reach:.1f}-{average + reach:.1f})"
        print_row([set_up, interval, f"{median(lulls):.0f}", str(sorted(lulls)[count * 9 // 10])])


def print_habits(count: int, seed: int) -> None:
    print_heading("Habit", "Decks", "Wins by choosing", "Wins by habit", "Points lost")
    for habit, (seat, _) in HABITS.items():
        players = (habit, "normal") if seat == CREW else ("normal", habit)
        for set_up in PLAIN_SET_UPS:
            choosing, fixed = (
                [seat in game.winners for game in play(set_up, bots, count, seed)]
                for bots in (NORMAL, players)
            )
            pairs = Counter(zip(choosing, fixed, strict=True))
            lost = paired_difference(pairs[True, False], pairs[False, True], count)
            points = f"{lost.value * 100:.1f} ({lost.low * 100:.1f} to {lost.high * 100:.1f})"
            print_row([habit, set_up, share(sum(choosing), count), share(sum(fixed), count), points])


def print_cards(count: int, seed: int, most: int | None) -> None:
    """The cards with a stand-in cost, the least played first, over the starter and the drafted games."""
    content = prepare(find_game("ferox")).content
    games = [game for set_up in PLAIN_SET_UPS for game in play(set_up, NORMAL, count, seed)]
    held = Counter(face for game in games for face in game.held)
    played = Counter(face for game in games for face in game.played)
    faces = [
        face for face in content.value.cards if content.sources.of("cards", face, "cost") == Source.STAND_IN
    ]
    print_heading("Card", "Games in which it is held", "Played in")
    for face in sorted(faces, key=lambda face: played[face] / max(1, held[face]))[:most]:
        rarity = share(played[face], held[face]) if held[face] else ""
        print_row([content.value.cards[face].name, f"{held[face]:,}", rarity])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000, help="games for each row between normal bots")
    parser.add_argument("--random-games", type=int, default=200, help="games for each row against random")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--all-cards", action="store_true", help="list every card, not just the least played")
    arguments = parser.parse_args()
    count, seed = arguments.games, arguments.seed
    if count < 1:
        parser.error("--games must be at least 1")
    print_pace(count, seed)
    print_lulls(count, seed)
    print_cards(count, seed, None if arguments.all_cards else RAREST_SHOWN)
    print_habits(count, seed)
    print_wins([NORMAL], count, seed)
    if arguments.random_games > 0:
        print_wins([("normal", "random"), ("random", "normal")], arguments.random_games, seed)


if __name__ == "__main__":
    main()
