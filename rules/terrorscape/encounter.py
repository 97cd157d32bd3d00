"""An encounter: one attack on each survivor until one repels the killer, and then the flight."""

from typing import Any

import attrs

from tabletop.api import DONE, PASS, Key, Refusal, wording

from . import harm, killer_cards, team_options, walking
from . import questions as q
from .content import KILLER, SURVIVORS, Content
from .state import Attack, Clue, Encounter, State, Survivor, Terrorscape, without

_RULE = "#encounters"
_NO_ATTACK = Refusal("Only an attack card can be played now.", rule=_RULE)
_no_defence = wording("The {} is no use in a defence by itself.", _RULE)
_unarmed = wording("{} cannot be used without a {}.", _RULE)
_not_theirs = wording("Only {} can use this.", "#items")
_netted = wording("{} is caught in a net, and cannot flee.", "#traps")


def _current(state: State) -> Encounter:
    assert state.encounter is not None
    return state.encounter


def _record(state: State, **facts: Any) -> None:
    encounter = _current(state)
    state.encounter = attrs.evolve(encounter, attack=attrs.evolve(encounter.attack, **facts))


def as_the_killer_sees_it(state: State) -> Encounter | None:
    """Whose turn it is to flee is a secret, since it would tell who has run into a net."""
    if state.encounter and state.phase == "flee":
        return attrs.evolve(state.encounter, waiting=state.encounter.targets)
    return state.encounter


def attack_strength(state: State, content: Content) -> int:
    encounter = _current(state)
    return killer_cards.strength(content, state.killer, encounter.bonus + encounter.attack.bonus)


def attack(game: Terrorscape) -> None:
    state = game.state
    state.encounter = attrs.evolve(_current(state), attack=Attack())
    _play_attack_card(game)
    defender = state.survivor(game.ask(SURVIVORS, q.DEFENDER, state.encounter.waiting))
    state.encounter = attrs.evolve(state.encounter, waiting=without(state.encounter.waiting, defender.id))
    _record(state, defender=defender.id)
    game.emit("defends", who=defender.id)
    face = game.ask(SURVIVORS, q.DEFENCE_ITEM, _defences(game.content, defender), about=(defender.id,))
    repelled = _defend(game, defender, "" if face == PASS else face)
    if repelled:
        killer_cards.mill(game, game.content.numbers.repel_mill)
    else:
        harm.damage(game, defender)
    if face != PASS and not state.ending and (cards := game.content.items[face].killer_draws):
        killer_cards.draw(game, cards)
    if repelled or not state.encounter.waiting:
        state.encounter = attrs.evolve(state.encounter, waiting=state.encounter.targets)
        state.phase = "flee"


def _play_attack_card(game: Terrorscape) -> None:
    content, killer = game.content, game.state.killer
    # Whether to ask goes by the killer's whole deck, which is public, and not by the hand.
    if not any(content.skills[face].attack for face in content.killers[killer.id].cards(killer.level)):
        return
    verdicts = {
        face: killer_cards.why_unaffordable(content, killer, face)
        if content.skills[face].attack
        else _NO_ATTACK
        for face in killer.hand
    }
    face = game.ask(KILLER, q.ATTACK_CARD, {**verdicts, PASS: None})
    if face != PASS:
        _record(game.state, card=face, bonus=content.skills[face].uses["attack"].amount)
        killer_cards.play(game, face, "attack")
        killer_cards.finish(game)


def _defences(content: Content, defender: Survivor) -> dict[str, Refusal | None]:
    verdicts: dict[str, Refusal | None] = {}
    for face in defender.items:
        item = content.items[face]
        if not item.defends:
            verdicts[face] = _no_defence(item.name)
        elif item.owner and item.owner != defender.id:
            verdicts[face] = _not_theirs(content.survivors[item.owner].name)
        elif item.needs and item.needs not in defender.items:
            verdicts[face] = _unarmed(item.name, content.items[item.needs].name)
        else:
            verdicts[face] = None
    return {**verdicts, PASS: None}


def _defend(game: Terrorscape, defender: Survivor, face: str) -> bool:
    """Roll, and say whether the killer is repelled."""
    state, content = game.state, game.content
    item = content.items[face] if face else None
    aid = item.defence if item else content.survivors[defender.id].bare_defence
    if item:
        if item.needs:
            harm.show(game, defender, item.needs)
        harm.use_openly(game, defender, face)
    if snare := dict(state.snares).get(defender.room):
        state.snares = tuple(rigged for rigged in state.snares if rigged[0] != defender.room)
        state.seen_spent += (snare,)
        aid += content.items[snare].amount
    dice = [game.roll("defence", content.numbers.die) for _ in range(content.numbers.dice - defender.fear)]
    if item and item.converts:
        dice = [item.amount if die in item.converts else die for die in dice]
    strength = attack_strength(state, content)
    repelled = sum(dice) + aid >= strength
    result = "repelled" if repelled else "hit"
    _record(state, item=face, dice=tuple(dice), aid=aid, strength=strength, result=result)
    game.emit(
        "rolled", who=defender.id, item=face, snare=snare or "", total=sum(dice) + aid, strength=strength
    )
    return repelled


def flee(game: Terrorscape) -> None:
    """One survivor's flight. Whether they go, and where, is their secret."""
    state, steps = game.state, game.content.numbers.flee_steps
    encounter = _current(state)
    survivor = state.survivor(encounter.waiting[0])
    board = game.content.board(state.map)
    ways: dict[Key, Refusal | None] = team_options.moves(board, state.blocks, (), survivor.room, steps)
    if survivor.netted:
        ways = dict.fromkeys(ways, _netted(game.content.survivors[survivor.id].name))
    if encounter.waiting == encounter.targets:
        # One clue for them all, or its place beside a net's clue would tell who was caught.
        state.note(Clue("fled", encounter.targets, blocks=state.blocks))
    goal = game.ask(SURVIVORS, q.FLEE, {**ways, DONE: None}, about=(survivor.id,))
    if goal != DONE:
        walking.walk(game, survivor, str(goal), steps)
    if state.ending:
        return
    state.encounter = attrs.evolve(encounter, waiting=encounter.waiting[1:])
    if not state.encounter.waiting:
        state.encounter, state.phase = None, "draw"
        game.emit("fled", who=encounter.targets)
