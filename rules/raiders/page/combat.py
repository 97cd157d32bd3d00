"""Raiders Combat: attacks, retaliation, escape, and the reward."""

from typing import Any

from tabletop.api import PASS, Key, Refusal, wording

from .. import questions as q
from ..content import TRAVELLER, Content
from ..journey import body, commits, dice, knacks, pack, travel
from ..state import Commit, Raiders, State
from . import territory

_GUARDED = wording("{} cannot be attacked while {} lives.", "#combat")
_DEAD = wording("{} is dead.", "#combat")
_NO_TARGET = Refusal("Choose a raider to attack first.", rule="#combat")


def why_not_attack(state: State, content: Content, name: str) -> Refusal | None:
    if name not in state.band.hp:
        return _DEAD(content.raiders[name].name)
    for other in state.band.hp:
        guard = content.raiders[other]
        if guard.ability == "guard" and guard.guards == name:
            return _GUARDED(content.raiders[name].name, guard.name)
    return None


def damage_of(state: State, content: Content, name: str) -> int:
    raider = content.raiders[name]
    if raider.ability == "brute":
        dead = len(content.raiders) - len(state.band.hp)
        return raider.damage + min(raider.most, raider.amount * dead)
    return raider.damage


def fight(game: Raiders) -> None:
    """One round: an attack and the retaliation, or an attempt to run."""
    state, content = game.state, game.content
    attack = state.commit = Commit("attack")
    choices: dict[Key, Refusal | None] = {q.RUN: None, **pack.uses(state, content)}
    aims: dict[Key, Refusal | None] = {
        (q.AIM, name): why_not_attack(state, content, name) for name in content.raiders
    }
    while True:
        verdicts: dict[Key, Refusal | None] = commits.stakes(state, content, attack)
        verdicts.update({q.ROLL: None} if attack.target else {**aims, q.ROLL: _NO_TARGET})
        if not (attack.target or attack.staked):
            verdicts.update(choices)
        choice: Any = game.ask(TRAVELLER, q.ATTACK, verdicts)
        match choice:
            case (q.AIM, name):
                attack.target, attack.defense = name, content.raiders[name].defense
                attack.need = state.band.hp[name] + attack.defense
            case (q.USE, face):
                state.commit = None
                return pack.use(game, face)
            case q.RUN:
                return run(game)
            case q.ROLL:
                return _attack(game, attack)
            case die:
                attack.staked += (die,)


def _attack(game: Raiders, attack: Commit) -> None:
    state, name = game.state, attack.target
    raider = game.content.raiders[name]
    state.last_target, state.last_stake = name, attack.staked
    commits.roll(game, attack)
    if raider.ability == "mounted" and attack.stars < attack.need and _unhorse(game, attack, raider.amount):
        attack.defense, attack.need = 0, state.band.hp[name]
    commits.offer_boosts(game, attack, attack.defense + 1)
    damage = min(state.band.hp[name], max(0, attack.stars - attack.defense))
    state.band.hp[name] -= damage
    game.emit("struck", TRAVELLER, raider=name, stars=attack.stars, defense=attack.defense, damage=damage)
    state.commit = None
    if not state.band.hp[name]:
        del state.band.hp[name]
        game.emit("killed", TRAVELLER, raider=name)
    if state.band.hp:
        retaliate(game)
    else:
        _reward(game)


def _unhorse(game: Raiders, attack: Commit, stars: int) -> bool:
    """The optional Move between rolling an attack and resolving it."""
    state, rolls = game.state, game.state.rolls
    state.waiting_stars = attack.stars
    unhorsed = commits.attempt(game, "move", stars, attack.target, optional=True)
    state.commit, state.rolls, state.rolled_for, state.waiting_stars = attack, rolls, attack.kind, 0
    if unhorsed:
        game.emit("unhorsed", TRAVELLER, raider=attack.target)
    return unhorsed


def retaliate(game: Raiders) -> None:
    state, content = game.state, game.content
    living = list(state.band.hp)
    # The dice that the traveller has chosen to stake against every raider yet to strike.
    standing: tuple[str, ...] | None = None
    for name in living:
        raider, defense = content.raiders[name], Commit("defense", damage_of(state, content, name), name)
        answer: Key = q.ROLL
        if standing is not None:
            defense.staked = tuple([die for die in standing if state.dice[die]])
        elif defense.need:
            answer = commits.stake(game, defense, (PASS,) if name == living[-1] else (q.ROLL_FOR_ALL, PASS))
            standing = defense.staked if answer == q.ROLL_FOR_ALL else None
        if defense.need and answer != PASS:
            commits.roll(game, defense)
            commits.offer_boosts(game, defense, 0)
        damage = max(0, defense.need - defense.stars)
        game.emit("retaliated", raider=name, strength=defense.need, damage=damage)
        state.commit = None
        body.hurt(game, damage)
        if state.ending:
            return
        _riposte(game, name, defense.stars - defense.need)
        if damage and raider.ability == "lance":
            body.set_bleeding(game, True)
        if raider.ability == "transfusion":
            _heal_all(game, name, raider.amount)


def _riposte(game: Raiders, name: str, spare: int) -> None:
    """A stand-in knack. Only an Attack can kill."""
    hp = game.state.band.hp
    damage = min(spare, knacks.amount(game.state, game.content, "riposte"), hp[name] - 1)
    if damage > 0:
        hp[name] -= damage
        game.emit("riposted", TRAVELLER, raider=name, damage=damage)


def _heal_all(game: Raiders, healer: str, most: int) -> None:
    hp, gains = game.state.band.hp, []
    for name in hp:
        gain = min(most, game.content.raiders[name].hp - hp[name])
        if gain > 0:
            hp[name] += gain
            gains.append((name, gain))
    if gains:
        game.emit("mended", raider=healer, gains=tuple(gains))


def run(game: Raiders) -> None:
    state, content = game.state, game.content
    if not commits.attempt(game, "move", content.encounter.escape_stars):
        game.emit("caught", TRAVELLER)
        retaliate(game)
        return
    game.emit("escaped", TRAVELLER)
    territory.set_status(game, "hunting")
    for name in state.band.hp:
        if content.raiders[name].healer:
            _heal_all(game, name, max(raider.hp for raider in content.raiders.values()))
    cell = game.ask(TRAVELLER, q.ESCAPE_TO, travel.steps(state, content))
    state.encounter = ""
    travel.place(game, str(cell))
    state.strides = knacks.amount(state, content, "fleet")


def _reward(game: Raiders) -> None:
    state, band, page = game.state, game.state.band, game.content.encounter
    state.encounter, band.at, state.exterminator = "", "", True
    territory.set_status(game, "defeated")
    for die, sizes in page.reward.items():
        dice.raise_by(game, die, sizes)
    pack.draw(game, page.reward_items)
    if regained := band.tribute:
        state.items, band.tribute = state.items + regained, ()
        game.emit("regained", TRAVELLER, items=regained)
