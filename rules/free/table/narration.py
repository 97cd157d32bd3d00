"""The free table's log."""

from collections.abc import Callable

from tabletop.api import Event, Narration, colors, counted, listed


def narrate(
    event: Event, who: str, seat_names: tuple[str, ...], name: Callable[[str], str]
) -> Narration | None:
    data = event.data

    def told(title: str, text: str = "", glyph: str = "cards") -> Narration:
        return Narration(
            f"{who} {title}" if who else title.capitalize(), text, glyph, colors.MUTED, seconds=0
        )

    def cards() -> str:
        faces = data["cards"]
        return listed(map(name, faces)) if all(faces) and 0 < len(faces) < 5 else counted(len(faces), "card")

    match event.kind:
        case "began":
            return Narration("The table is laid", heading=True, seconds=0)
        case "placed" if data["place"] == "hand":
            if data["to"] != event.seat:
                return told(f"gives {cards()}", f"To {seat_names[data['to']]}.")
            return None if data["origin"] == "hand" else told(f"takes {cards()}")
        case "placed":
            return told(
                f"{'plays' if data['origin'] == 'hand' else 'moves'} {cards()}",
                {"on": "Onto a pile.", "under": "Under a pile."}.get(data["place"], ""),
            )
        case "drew" | "dealt" | "grouped" | "spread" | "shuffled":
            verb = {
                "drew": "draws",
                "dealt": "deals",
                "grouped": "groups",
                "spread": "spreads out",
                "shuffled": "shuffles",
            }[event.kind]
            return told(
                f"{verb if who else 'shuffled'} {counted(data['count'], 'card')}",
                glyph="shuffle" if event.kind == "shuffled" else "cards",
            )
        case "flipped":
            return told(f"flips {cards()}", glyph="rotate-3d-variant")
        case "rolled":
            results = data["results"]
            total = (
                f"{sum(map(int, results))} in all."
                if len(results) > 1 and all(map(str.isdecimal, results))
                else ""
            )
            return told(f"rolls {listed(each or 'a blank' for each in results)}", total, "dice-5")
        case "searched":
            return told("searches a pile", glyph="magnify")
        case "gathered":
            return told("gathers every card")
        case "counted":
            return told(
                f"changes {data['label'] or 'a counter'}",
                f"From {data['before']} to {data['after']}.",
                "counter",
            )
        case "wrote":
            return told("writes", data["text"], "pencil")
        case "added":
            return told(f"adds a {data['what']}", glyph="plus")
        case "removed":
            return told(f"puts away {counted(data['count'], 'thing')}", glyph="package-down")
        case "locked":
            return told(
                f"{'locks' if data['locked'] else 'unlocks'} {counted(data['count'], 'thing')}", glyph="lock"
            )
        case "board":
            return told("changes the board", glyph="grid")
    return Narration(seconds=0)
