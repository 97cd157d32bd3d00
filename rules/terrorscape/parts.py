"""The characters that people play, and whose each of the survivors' answers is when they share the team."""

from typing import Any

from tabletop.api import Decision, Division, Key, Part

from . import questions as q
from .content import KILLER, TEAM_SIZE, Content
from .state import ACTED, BEGUN, FINISHED, Survivor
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
        moving = next((place for place in able if team[place].progress in (BEGUN, ACTED)), None)
        awaited = [place for place, survivor in enumerate(team) if survivor.progress < ACTED]
        cuts_short = () if moving is None else _cutting_short(team, team[moving].id, decision)
        return Division(owners, awaited, moving, cuts_short=cuts_short)
    # Every other question is about one survivor, but a variant's own effect may ask anything.
    who = str(decision.about[0]) if decision.about else ""
    return Division(dict.fromkeys(keys, places[who])) if who in places else Division()


def _cutting_short(team: list[Survivor], who: str, decision: Decision) -> list[Key]:
    """A survivor is finished once another begins, and can then give things only to those who are not."""
    actions: list[Any] = [key for key in decision.options if key != q.END]
    finished = {each.id for each in team if each.progress == FINISHED}
    has_more = any(key[0] != q.GIVE or key[3] in finished for key in actions if key[1] == who)
    return [key for key in actions if has_more and key[1] != who and key[0] != q.GIVE]
