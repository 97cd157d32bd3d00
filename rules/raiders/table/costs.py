"""The HP that a step or a night is sure to cost, so that nobody dies of thirst unwarned."""

from collections.abc import Iterable

from tabletop.api import listed

from ..content import Content
from ..view import View
from .voice import Voice


def _lacking(view: View, tests: Iterable[str]) -> list[str]:
    return [die for die in tests if not view.dice[die]]


def is_free(view: View) -> bool:
    """Whether the next step is a flight or a free step, which terrain does not slow."""
    return bool(view.encounter or view.strides)


def step_tests(view: View, content: Content, cell: str) -> tuple[str, ...]:
    if is_free(view):
        return ()
    toll = view.terrain(cell).toll
    return (*content.journey.press_on * (view.phase == "action"), *([toll] if toll else []))


def of_pressing_on(view: View, content: Content) -> int:
    return content.journey.want * len(_lacking(view, content.journey.press_on))


def of_step(view: View, content: Content, cell: str) -> int:
    return content.journey.want * len(_lacking(view, step_tests(view, content, cell)))


def of_night(view: View, content: Content) -> int:
    journey = content.journey
    return journey.want * len(_lacking(view, view.nightly_tests)) + journey.bleeding * view.bleeding


def recovered(view: View, content: Content) -> int:
    """The HP that the day's action could leave for the night."""
    return min(view.most_hp, view.hp + content.journey.recovery * (view.phase in ("travel", "action")))


def step_is_fatal(view: View, content: Content, cell: str) -> bool:
    """Pressing on leads straight into the night, unless it ends at the haven."""
    night = of_night(view, content) * (view.phase == "action" and cell != view.land.haven)
    return not is_free(view) and of_step(view, content, cell) + night >= view.hp


def is_crowded(view: View, cell: str) -> bool:
    """The middle of the hex is taken, so its tag goes on its top corner, where only a short one fits."""
    return cell in view.route or cell == view.band.at


def step_tag(view: View, content: Content, cell: str) -> str:
    """It covers the hex's sign, so the cost that every hex shares is left to the Press on tile."""
    if step_is_fatal(view, content, cell):
        return "Fatal"
    loss = of_step(view, content, cell)
    shared = of_pressing_on(view, content) * (view.phase == "action")
    return (f"-{loss} HP" if is_crowded(view, cell) else f"Lose {loss} HP") * (loss > shared)


def step_warning(view: View, content: Content, cell: str) -> str:
    if step_is_fatal(view, content, cell):
        return "You would not live to see tomorrow."
    loss = of_step(view, content, cell)
    return f"Going there costs {loss} HP." * bool(loss)


def night_warning(view: View, content: Content) -> str:
    loss = of_night(view, content)
    causes = listed(
        [*(f"no {die.title()}" for die in _lacking(view, view.nightly_tests)), *["Bleeding"] * view.bleeding]
    )
    if loss >= view.hp:
        voice = Voice.of(view)
        unless = f", unless {voice.does('recover')}" * (loss < recovered(view, content))
        return f"Tonight would kill {voice.whom}{unless}: {causes}."
    return f"Tonight costs {loss} HP: {causes}." * bool(loss)
