"""The free table's log."""

from collections.abc import Callable

from tabletop.api import Event, Narration, Seating, colors, counted, listed, quoted


def _came_to_nothing(event: Event) -> bool:
    data = event.data
    if event.kind == "counted":
        return bool(data["before"] == data["after"])
    return any(key in data and not data[key] for key in ("count", "cards", "results"))


def narrate(event: Event, seating: Seating, name: Callable[[str], str]) -> Narration | None:
    data, by_somebody = event.data, event.seat >= 0
    if _came_to_nothing(event):
        return Narration(seconds=0)

    def told(title: str, text: str = "", glyph: str = "cards") -> Narration:
        return Narration(
            seating.does(event.seat, title) if by_somebody else title.capitalize(),
            text,
            glyph,
            colors.MUTED,
            seconds=0,
        )

    def cards() -> str:
        faces = data["cards"]
        return listed(map(name, faces)) if all(faces) and 0 < len(faces) < 5 else counted(len(faces), "card")

    match event.kind:
        case "began":
            return Narration("The table is laid", heading=True, seconds=0)
        case "placed" if data["place"] == "hand":
            if data["to"] != event.seat:
                return told(f"give {cards()}", f"To {seating.name(data['to'])}.")
            return None if data["origin"] == "hand" else told(f"take {cards()}")
        case "placed":
            return told(
                f"{'play' if data['origin'] == 'hand' else 'move'} {cards()}",
                {"on": "Onto a pile.", "under": "Under a pile."}.get(data["place"], ""),
            )
        case "drew" | "dealt" | "grouped" | "spread" | "shuffled":
            verb = {
                "drew": "draw",
                "dealt": "deal",
                "grouped": "group",
                "spread": "spread out",
                "shuffled": "shuffle",
            }[event.kind]
            return told(
                f"{verb if by_somebody else 'shuffled'} {counted(data['count'], 'card')}",
                glyph="shuffle" if event.kind == "shuffled" else "cards",
            )
        case "flipped":
            return told(f"flip {cards()}", glyph="rotate-3d-variant")
        case "rolled":
            results = data["results"]
            total = (
                f"{sum(map(int, results))} in all."
                if len(results) > 1 and all(map(str.isdecimal, results))
                else ""
            )
            return told(f"roll {listed(each or 'a blank' for each in results)}", total, "dice-5")
        case "searched":
            return told("search a pile", glyph="magnify")
        case "gathered":
            return told("gather every card")
        case "counted":
            return told(
                f"change {data['label'] or 'a counter'}",
                f"From {data['before']} to {data['after']}.",
                "counter",
            )
        case "wrote":
            return (
                told("write", quoted(data["text"]), "pencil")
                if data["text"].strip()
                else told("rub out some words", glyph="pencil")
            )
        case "added":
            return told(f"add a {data['what']}", glyph="plus")
        case "removed":
            return told(f"put away {counted(data['count'], 'thing')}", glyph="package-down")
        case "locked":
            return told(
                f"{'lock' if data['locked'] else 'unlock'} {counted(data['count'], 'thing')}", glyph="lock"
            )
        case "board":
            return told("change the board", glyph="grid")
    return Narration(seconds=0)
