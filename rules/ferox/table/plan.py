"""Where things go on the table, from each side."""

from typing import Final

import attrs

from ..content import CREW, NATIVES


@attrs.frozen
class Plan:
    crew_near: bool
    crew_left: float
    crew_top: float
    strip_top: float
    banner_left: float
    banner_step: float
    banner_top: float
    line_top: float
    items_top: float


PLANS: Final = {
    CREW: Plan(True, 120, 312, 182, 254, 166, 0, 123, 10),
    NATIVES: Plan(False, 250, 6, 230, 142, 194, 398, 350, 400),
}
