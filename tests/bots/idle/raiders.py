"""Idle moves in Raiders."""

from tabletop.games.raiders import questions as q

from tabletop.api import DONE

from . import events_of


def why_idle(rules, moves, place):
    move, question = moves[place], moves[place].decision.question
    state, kinds = move.before, [event.kind for event in events_of(moves, place)]
    if move.key == q.RECOVER:
        # A day must have an action. It is a fair way to pass when starving, or with raiders in the way.
        could_search = q.SCAVENGE in move.decision.options
        barred = state.band.status in ("active", "hunting") and state.band.at in move.decision.options
        could_press_on = not barred and all(state.dice[die] for die in rules.content.journey.press_on)
        idle = not {"healed", "raised"} & {*kinds}
        return idle and (could_search or could_press_on) and "recovers at full health"
    if move.key == q.SIGNAL:
        return len(state.signalled) >= state.masts_needed and "signals when no more Signals are needed"
    if move.key == q.ROLL:
        return is_hopeless(rules, state) and "makes a roll that cannot succeed"
    if question is q.BOOST and move.key != DONE:
        commit, amount = state.commit, rules.content.items[move.key].amount
        return commit.kind == "attack" and commit.stars + amount <= commit.defense and "boosts a roll in vain"
    if question is q.TRAVEL and move.key == q.STAY:
        return is_wasted_day(moves, place) and "stays put and does nothing there"
    if question in (q.TRAVEL, q.ACTION) and len(state.route) > 1 and move.key == state.route[-2]:
        return was_for_nothing(moves, place) and "walks there and back"
    return None


def is_hopeless(rules, state):
    """With these dice, and with every Item that could be added. A Defense has to be rolled."""
    commit, items = state.commit, [rules.content.items[face] for face in state.items]
    boosts = sum(item.amount for item in items if item.effect == "boost" and item.commit == commit.kind)
    need = commit.defense + 1 if commit.kind == "attack" and not state.event else commit.need
    hopeless = not rules.view(state, 0).odds(commit.kind, commit.staked).at_least(need - boosts)
    return hopeless and (commit.kind != "defense" or bool(state.event))


def is_wasted_day(moves, place):
    """Keeping out of the raiders' way is a reason to stay."""
    state = moves[place].before
    action = next(
        (move for move in moves[place:] if move.decision.question is q.ACTION and move.verb != q.USE), None
    )
    if not action or state.band.status in ("active", "hunting"):
        return False
    changes = {"healed", "raised", "scavenged", "signalled", "bleeding"}
    return not any(event.kind in changes for event in events_of(moves, [*map(id, moves)].index(id(action))))


def was_for_nothing(moves, place):
    """Nothing was found, tried or met in the hex that is being left. Or it fled, and they are still there."""
    route, band = moves[place].before.route, moves[place].before.band
    since = [move for move in moves[:place] if move.after.route == route]
    reasons = {"scavenged", "signalled", "met", "event", "status", "pursued", "slipped"}
    if band.at != route[-2]:
        reasons.add("escaped")
    return not any(event.kind in reasons for move in since for event in move.events)
