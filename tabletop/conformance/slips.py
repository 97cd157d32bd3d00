"""The mistakes that leave a game's secrets with no twin worlds to test them."""

from typing import Any

from tabletop.conformance.contents import change_cards, names_in
from tabletop.conformance.states import concealed
from tabletop.conformance.trial import Trial
from tabletop.engine.secrecy import Card, Event


def why_no_twins(trial: Trial, viewer: int) -> str:
    """What to mend, or nothing if the viewer simply has no secret to be kept from it."""
    rules, moments = trial.rules, trial.match.moments()
    withheld = [moment for moment in moments if _withholds(moment.event, viewer)]
    states = [moment.state for moment in withheld] + [stop.state for stop in trial.stops]
    if withheld and all(concealed(rules, state, viewer) == state for state in states):
        return (
            f"The event '{withheld[0].event.kind}' is a secret, but conceal() hides nothing. Have it blank "
            "out what the event tells, or tell the event to everybody."
        )
    rng = trial.rng()
    for stop, decision in trial.sample(each=3):
        if decision.seat != viewer and len(decision.options) > 1:
            runs = [trial.match_at(stop) for _ in range(2)]
            logs = [
                [event for moment in run.answer(key) if (event := moment.event.seen_by(viewer))]
                for run, key in zip(runs, rng.sample(decision.options, 2), strict=True)
            ]
            if logs[0] == logs[1] and runs[0].state != runs[1].state:
                one, other = (concealed(rules, run.state, viewer) for run in runs)
                name = decision.question.name
                if one == other and not decision.question.private:
                    return f"The answer to '{name}' is hidden, so declare that Question with private=True."
                if one != other and _faceless_alike(one) == _faceless_alike(other):
                    return (
                        f"The handles of face-down cards show the answer to '{name}'. Give new handles to "
                        "the card that was picked and to each that could have been."
                    )
    return ""


def _withholds(event: Event, viewer: int) -> bool:
    seen = event.seen_by(viewer)
    return seen is None or (seen != event and not names_in(event.secret) <= names_in(event.data))


def _faceless_alike(state: Any) -> Any:
    return change_cards(state, lambda card: card if card.face else Card(0, ""))
