"""The characters that people play, and whose each of the survivors' answers is when they share the team."""

from typing import Any

from tabletop.api import Decision, Division, Part

from . import questions as q
from .content import KILLER, TEAM_SIZE, Content
from .state import ACTED, BEGUN
from .view import View


def parts(content: Content, view: View, seat: int) -> list[Part]:
    if seat == KILLER:
        monster = content.killers[view.killer]
        return [Part(monster.name, f"Strength {monster.strength}", view.killer, "killer")]
    team = [survivor.id for survivor in view.team]
    return [
        Part(
            content.survivors[team[pick]].name,
            content.survivors[team[pick]].role,
            team[pick],
            "survivors",
            pick,
        )
        if pick < len(team)
        else Part(f"Survivor {pick + 1}", "Chosen at the table", option="survivors", pick=pick)
        for pick in range(TEAM_SIZE)
    ]


def divide(view: View, decision: Decision) -> Division:
    team, question = view.team, decision.question
    places = {survivor.id: place for place, survivor in enumerate(team)}
    keys: list[Any] = [*decision.options, *decision.refusals]
    if question is q.JOIN:
        return Division(dict.fromkeys(keys, len(team)))
    if question in (q.DISCOVERER, q.DEFENDER):
        return Division({who: places[who] for who in keys}, nominates=True)
    if question is q.TEAM_TURN:
        owners = {key: places[key[1]] for key in keys if key != q.END}
        able = {owners[key] for key in decision.options if key != q.END}
        moving = (place for place in able if team[place].progress in (BEGUN, ACTED))
        awaited = [place for place, survivor in enumerate(team) if survivor.progress < ACTED]
        return Division(owners, awaited, next(moving, None))
    # Every other question is about one survivor, but a variant's own effect may ask anything.
    who = str(decision.about[0]) if decision.about else ""
    return Division(dict.fromkeys(keys, places[who])) if who in places else Division()
