"""The mistake that leaves a game's secrets with no twin worlds to test them."""

from tabletop.conformance.contents import names_in
from tabletop.conformance.states import concealed
from tabletop.conformance.trial import Trial
from tabletop.engine.secrecy import Event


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
    return ""


def _withholds(event: Event, viewer: int) -> bool:
    seen = event.seen_by(viewer)
    return seen is None or (seen != event and not names_in(event.secret) <= names_in(event.data))
