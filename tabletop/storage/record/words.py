"""One finished game, in words."""

from datetime import datetime, timedelta

from tabletop.pieces.phrases import listed
from tabletop.storage.record import standings
from tabletop.storage.record.entries import RecordEntry, Side

_KINDS = {
    "lesson": "Lesson",
    "challenge": "Challenge",
    "playtest": "Playtest",
    "seats changed": "Seats changed",
    "second try": "Second try",
    "guests": "Played by guests",
}


def _called(side: Side) -> str:
    return f"{side.person} ({side.title})" if side.person else side.title


def headline(entry: RecordEntry) -> str:
    """Such as "Won as Film Crew" or "Anna (Natives) beat Ben (Film Crew)"."""
    if you := entry.you:
        result = "conceded" if you.conceded else entry.result(you).replace("drawn", "drew")
        score = "" if you.score is None or you.conceded else f", scoring {you.score:,}"
        return result.capitalize() + (f" as {you.title}" if len(entry.sides) > 1 else "") + score
    winners = " and ".join(_called(side) for side in entry.sides if side.won)
    others = listed((_called(side) for side in entry.sides if not side.won), "")
    if winners:
        return f"{winners} beat {others}" if others else f"{winners} won"
    return f"A draw: {others}" if len(entry.sides) > 1 else f"{others} lost"


def details(entry: RecordEntry) -> list[str]:
    """Whom it was against, and under what conditions."""
    conceded = [f"{side.person or side.name} conceded" for side in entry.sides if side.conceded]
    variant = entry.variant and f"Variant: {entry.variant}"
    parts = standings.computer(entry.sides), *([] if entry.you else conceded), entry.setting, variant
    return [part for part in parts if part]


def why_uncounted(entry: RecordEntry) -> str:
    return _KINDS.get(entry.kind) or ("" if entry.people else "Computer only")


def day(entry: RecordEntry) -> str:
    then, today = datetime.fromtimestamp(entry.ended).date(), datetime.now().date()
    named = {today: "Today", today - timedelta(days=1): "Yesterday"}
    return named.get(then) or f"{then.day} {then:%b}" + ("" if then.year == today.year else f" {then.year}")


def hour(entry: RecordEntry) -> str:
    return f"{datetime.fromtimestamp(entry.ended):%H:%M}"
