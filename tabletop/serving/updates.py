"""One guest's screens, each as what has changed since the last."""

from collections.abc import Callable, Sequence
from typing import Any, Final

from tabletop.controller import commands
from tabletop.controller.screen import Log, Screen
from tabletop.pieces.outline import Outline
from tabletop.pieces.sounds import YOUR_TURN
from tabletop.pieces.table import Narration
from tabletop.serving import encoding
from tabletop.serving.assets import Album
from tabletop.serving.encoding import Encoder, Json
from tabletop.serving.messages import write_message

COMMANDS: Final = (
    commands.UNDO,
    commands.REDO,
    commands.TAKE_BACK,
    commands.HINT,
    commands.CONCEDE,
    commands.AGREE,
    commands.REFUSE,
    commands.CARRY_ON,
)
# The log starts with this many of its latest lines, and each request for earlier ones adds as many.
LOG_LINES: Final = 300
_NO_OUTLINE: Final = Outline()
_UNSENT: Final = object()


def _overlap(old: Sequence[Narration], new: Sequence[Narration]) -> tuple[int, int]:
    """How many of the old lines to drop from the front, and how many then to keep."""
    best = 0, 0
    for drop, first in enumerate(old if new else ()):
        if len(old) - drop <= best[1]:
            break
        if first == new[0]:
            pairs = enumerate(zip(old[drop:], new, strict=False))
            shortest = min(len(old) - drop, len(new))
            keep = next((place for place, (a, b) in pairs if a is not b and a != b), shortest)
            best = (drop, keep) if keep > best[1] else best
    return best


class Updates:
    """A screen that is like the last makes no message, so a rival's hidden move sends nothing at all."""

    def __init__(self, album: Album) -> None:
        self._album = album
        self.log_lines = LOG_LINES
        self.start_afresh()

    def start_afresh(self) -> None:
        """The next update is a full one."""
        # What each field, and each piece, was last made from.
        self._sources: dict[str, object] = {}
        self._pieces: dict[str, object] = {}
        self._log: Sequence[Narration] = ()

    def write(self, screen: Screen, *, chime: bool = False) -> str:
        """Empty if there is nothing to tell."""
        full, outline = not self._sources, screen.table.outline or _NO_OUTLINE
        encoder = Encoder(self._album, outline.captions, screen.controls)
        update = self._prompt(screen, encoder)
        # With trouble a screen has no table, and the last one stays.
        if full or not screen.trouble:
            update |= self._table(screen, outline, encoder) | self._story(screen.log, full)
        passing = {
            "full": full,
            "frames": [encoder.frame(frame) for frame in screen.frames],
            "sounds": [self._album.add(sound) for sound in screen.sounds if sound != YOUR_TURN],
            "chime": chime or YOUR_TURN in screen.sounds,
            "message": screen.message,
            "result": encoder.result(screen.result),
        }
        update |= {name: value for name, value in passing.items() if value}
        if not screen.trouble:
            self._album.thin_out(lambda: Updates(self._album).write(screen))
        return write_message("screen", **update) if update else ""

    def _changed(self, **fields: Any) -> Json:
        changed = {name: value for name, value in fields.items() if self._sources.get(name, _UNSENT) != value}
        self._sources |= changed
        return changed

    def _encoded(self, name: str, source: object, encode: Callable[[], object]) -> Json:
        return {name: encode()} if self._changed(**{name: source}) else {}

    def _prompt(self, screen: Screen, encoder: Encoder) -> Json:
        actions, refused = screen.controls.actions, screen.controls.barred
        return {
            **self._changed(
                who=screen.who,
                text=screen.text,
                help=screen.help,
                urgent=screen.urgent,
                point=screen.point,
                otherwise=screen.controls.otherwise,
                free=screen.controls.free,
                commands=[name for name in COMMANDS if name in screen.commands],
                request=screen.request,
                advice=encoding.advice(screen.advice),
                trouble=screen.trouble.text if screen.trouble else "",
                playing=screen.playing,
                over=screen.over,
                barred=list(map(encoding.barred, refused)),
            ),
            **self._encoded("actions", actions, lambda: list(map(encoder.action, actions))),
        }

    def _table(self, screen: Screen, outline: Outline, encoder: Encoder) -> Json:
        table, scene, before = screen.table, outline.scene, self._pieces
        self._pieces = {
            piece.id: (piece, outline.captions.get(piece.id), screen.controls.can_use(piece))
            for piece in table.all_pieces()
        }
        changed = [piece for piece in table.pieces if before.get(piece.id) != self._pieces[piece.id]]
        tray = table.tray and (table.tray.title, [self._pieces[piece.id] for piece in table.tray.pieces])
        # A piece that has left the tray for the table is new to the table.
        for piece in table.tray.pieces if table.tray else ():
            self._pieces.pop(piece.id, None)
        return {
            **self._changed(
                status=table.status,
                phases=table.phases,
                phase=table.phase,
                order=[piece.id for piece in table.pieces],
                hand=outline.hand or (),
                facts=list(map(encoding.fact, outline.facts)),
                board=encoding.area(outline.board),
                beacons=outline.beacons,
                scene=scene and {"name": scene.name, "picture": encoder.picture(scene.picture)},
                backdrop=encoder.picture(table.backdrop if table.backdrop.shapes else None),
            ),
            **self._encoded("tray", tray, lambda: encoder.tray(table.tray)),
            **({"pieces": encoder.pieces(changed)} if changed else {}),
        }

    def _story(self, log: Log, full: bool) -> Json:
        lines, old = log.lines[-self.log_lines :], self._log
        unsent, self._log = len(log.lines) - len(lines), lines
        update = self._changed(
            news_from=max(0, log.news_from - unsent), has_earlier=log.has_earlier or bool(unsent)
        )
        if full or lines != old:
            drop, keep = _overlap(old, lines)
            update["log"] = {"drop": drop, "keep": keep, "lines": list(map(encoding.line, lines[keep:]))}
        return update
