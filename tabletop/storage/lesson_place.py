"""How far a game that is a lesson has got."""

import attrs

from tabletop.storage.plain import expect


@attrs.frozen
class LessonPlace:
    id: str
    # By its key, each step that is behind the player, and how many answers they had given by then.
    said: dict[str, int] = attrs.Factory(dict)
    # It has been finished or ended, and the game goes on without it.
    over: bool = False


def restore_place(stored: object) -> LessonPlace | None:
    """Raises Damaged."""
    if stored is None:
        return None
    place = expect(stored, dict)
    said = {key: expect(count, int) for key, count in expect(place.get("said"), dict).items()}
    return LessonPlace(expect(place.get("id"), str), said, expect(place.get("over"), bool))
