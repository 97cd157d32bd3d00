"""Where things go on the table, from each side."""

from typing import Final

import attrs

from ..content import CREW, NATIVES

# The far seat's piles and the rage rope take the column to the left of this.
LEFT: Final = 120
RIGHT: Final = 1172


@attrs.frozen
class Plan:
    crew_near: bool
    crew_top: float
    film_top: float
    banner_top: float
    line_top: float
    items_top: float
    draft_top: float


PLANS: Final = {
    CREW: Plan(True, 331, 127, 0, 82, 4, 84),
    NATIVES: Plan(False, 4, 192, 438, 396, 396, 156),
}
