"""A Commit: Grit and any staked dice are rolled for stars, and each staked die may shrink."""

from collections.abc import Sequence
from functools import cache

from tabletop.api import DONE, PASS, Key, Refusal, listed, wording

from .. import questions as q
from ..content import DICE, GRIT, TRAVELLER, CommitKind, Content
from ..state import Commit, Raiders, Roll, State
from . import dice, pack

USED_UP = wording("Your {} is used up.", "#dice")
_UNSUITED = wording("{} cannot be staked on this. {} takes {}.", "#commits")
_STAKED = wording("{} is staked already.", "#commits")


def stakes(state: State, content: Content, commit: Commit) -> dict[Key, Refusal | None]:
    """A verdict on adding each die."""
    suited: tuple[str, ...] = getattr(content.stakes, commit.kind)
    verdicts: dict[Key, Refusal | None] = {}
    for die in DICE:
        if die not in suited:
            verdicts[die] = _unsuited(die, commit.kind, suited)
        elif die in commit.staked:
            verdicts[die] = _STAKED(die.title())
        else:
            verdicts[die] = None if state.dice[die] else USED_UP(die.title())
    return verdicts


@cache
def _unsuited(die: str, kind: str, suited: tuple[str, ...]) -> Refusal:
    return _UNSUITED(die.title(), kind.title(), listed(map(str.title, suited), "no dice"))


def bonus(state: State, content: Content, kind: CommitKind, staked: Sequence[str]) -> int:
    """The stars that carried Items add."""
    stars = 0
    for face in state.items:
        item = content.items[face]
        if item.commit == kind and item.effect == "bonus" and (item.die is None or item.die in staked):
            stars += item.amount
    return stars


def stake(game: Raiders, commit: Commit, ways_out: Sequence[str] = ()) -> Key:
    """Have the traveller stake dice. Returns ROLL, or one of the other ways to finish."""
    game.state.commit = commit
    verdicts = stakes(game.state, game.content, commit)
    for way in (q.ROLL, *ways_out):
        verdicts[way] = None
    while True:
        answer = game.ask(TRAVELLER, q.STAKE, verdicts)
        if answer not in DICE:
            return answer
        commit.staked += (answer,)
        verdicts[answer] = _STAKED(answer.title())
        verdicts.pop(PASS, None)


def roll(game: Raiders, commit: Commit) -> None:
    state, content = game.state, game.content
    state.commit, grit, stars_for = commit, content.dice.grit, content.dice.stars_for
    value = game.roll(GRIT, dice.FACES[grit])
    state.rolls, state.rolled_for = (Roll(GRIT, grit, value, False),), commit.kind
    commit.bonus = bonus(state, content, commit.kind, commit.staked)
    commit.stars = stars_for[value] + commit.bonus
    for die in commit.staked:
        commit.stars += stars_for[dice.roll(game, die).value]
    commit.rolled = True
    game.emit("committed", TRAVELLER, kind=commit.kind, target=commit.target, stars=commit.stars)


def offer_boosts(game: Raiders, commit: Commit, least: int) -> None:
    """While the roll is short of its need, offer the Items that could lift it to `least` or more."""
    state, items = game.state, game.content.items
    while commit.stars < commit.need:
        boosts, most = [], commit.stars
        for face in state.items:
            if items[face].effect == "boost" and items[face].commit == commit.kind:
                boosts.append(face)
                most += items[face].amount
        if not boosts or most < least:
            return
        face = game.ask(TRAVELLER, q.BOOST, [*dict.fromkeys(boosts), DONE])
        if face == DONE:
            return
        pack.discard(state, face)
        commit.stars += items[face].amount
        commit.bonus += items[face].amount
        game.emit("used", TRAVELLER, item=face)


def attempt(game: Raiders, kind: CommitKind, need: int, target: str = "", *, optional: bool = False) -> bool:
    """A whole Commit that either reaches its stars or fails."""
    commit = Commit(kind, need, target)
    if stake(game, commit, (PASS,) if optional else ()) == q.ROLL:
        roll(game, commit)
        offer_boosts(game, commit, need)
    game.state.commit = None
    return commit.rolled and commit.stars >= need
