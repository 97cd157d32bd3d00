"""The parts of a screen, as the JSON that `page/protocol.js` describes. Only what is named here crosses."""

from collections.abc import Iterable, Mapping
from itertools import pairwise
from typing import Any, Final, TypeAlias

import attrs

from tabletop.controller import speech
from tabletop.controller.controls import Action, Controls
from tabletop.controller.screen import Advice, Frame, Result
from tabletop.pieces.charts import Chart
from tabletop.pieces.drama import Actor, BigMoment
from tabletop.pieces.gestures import Barred, Button, Click, Drag
from tabletop.pieces.outline import Caption, Fact
from tabletop.pieces.shapes import Box, Disc, Drawing, Figure, Path, Picture, Point
from tabletop.pieces.table import Detail, Narration, Piece, Tray
from tabletop.serving.assets import Album

Json: TypeAlias = dict[str, Any]

_NO_CONTROLS: Final = Controls()
_ILLUSTRATION: Final = Box(0, 0, 360, 240)


def _optional(**fields: Any) -> Json:
    return {name: value for name, value in fields.items() if value}


def _number(value: float) -> float:
    rounded = round(value, 2)
    return int(rounded) if rounded == int(rounded) else rounded


def _pair(point: Point) -> str:
    return f"{_number(point[0])} {_number(point[1])}"


def _middle(one: Point, other: Point) -> Point:
    return (one[0] + other[0]) / 2, (one[1] + other[1]) / 2


def svg_path(figure: Figure | None) -> str:
    """A closed outline. A glyph has none."""
    match figure:
        case Box(x=x, y=y, w=w, h=h):
            r = min(figure.radius, w / 2, h / 2)
            sides = ((x + w - r, y), (x + w, y + h - r), (x + r, y + h), (x, y + r))
            corners = ((x + w, y + r), (x + w - r, y + h), (x, y + h - r), (x + r, y))
            steps = (
                f"L{_pair(side)}A{_pair((r, r))} 0 0 1 {_pair(corner)}"
                for side, corner in zip(sides, corners, strict=True)
            )
            return f"M{_pair((x + r, y))}{''.join(steps)}Z"
        case Disc(x=x, y=y, radius=r):
            arc, left = f"A{_pair((r, figure.radius_y or r))} 0 1 1 ", _pair((x - r, y))
            return f"M{left}{arc}{_pair((x + r, y))}{arc}{left}Z"
        case Path(points=points) if points and figure.smooth:
            curves = (f"Q{_pair(a)} {_pair(_middle(a, b))}" for a, b in pairwise([*points, points[0]]))
            return f"M{_pair(_middle(points[-1], points[0]))}{''.join(curves)}Z"
        case Path(points=points) if points:
            return f"M{'L'.join(map(_pair, points))}Z"
    return ""


def line(told: Narration) -> Json:
    words = _optional(title=told.title, text=told.text, heading=told.heading, rule=told.rule)
    return {"glyph": told.glyph, "color": told.color, **words}


def fact(shown: Fact) -> Json:
    extras = _optional(glyph=shown.glyph, color=shown.color, piece=shown.piece)
    return {"label": shown.label, "value": shown.value, **extras}


def area(box: Box | None) -> Json | None:
    return {"x": box.x, "y": box.y, "w": box.w, "h": box.h} if box else None


def advice(hint: Advice | None) -> Json | None:
    return attrs.asdict(hint) if hint else None


def _gesture(gesture: Click | Drag) -> Json:
    if isinstance(gesture, Drag):
        return {"kind": "drag", "piece": gesture.piece, "onto": gesture.onto}
    return {"kind": "click", "piece": gesture.piece}


def barred(refused: Barred) -> Json:
    extras = _optional(remedy=refused.remedy, rule=refused.refusal.rule)
    return {**_gesture(refused.gesture), "text": refused.refusal.text, **extras}


@attrs.frozen
class Encoder:
    """For the parts that have pictures. Each picture goes into the guest's album as it is named."""

    album: Album
    captions: Mapping[str, Caption] = attrs.Factory(dict)
    controls: Controls = _NO_CONTROLS

    def picture(self, picture: Picture | None) -> Json | None:
        if picture is None:
            return None
        sizes = {name: _number(getattr(picture, name)) for name in ("w", "h", "margin", "radius", "hint_y")}
        extras = _optional(outline=svg_path(picture.outline), hint_warns=picture.hint_warns)
        return {"id": self.album.add(picture), **sizes, **extras}

    def drawing(self, drawing: Drawing | None) -> Json | None:
        box = _ILLUSTRATION
        return self.picture(Picture(box.w, box.h, (drawing.at(box),), margin=0)) if drawing else None

    def detail(self, detail: Detail | None) -> Json | None:
        if detail is None:
            return None
        notes = [{"heading": note.heading, "text": note.text} for note in detail.notes]
        return {"title": detail.title, **_optional(notes=notes, picture=self.picture(detail.picture))}

    def piece(self, piece: Piece) -> Json:
        caption = self.captions.get(piece.id)
        # A look's own words read better than whatever is printed on the piece.
        spoken = f"{caption.title}, {caption.note}" if caption and caption.note else speech.piece_name(piece)
        title = caption.title if caption else piece.detail.title if piece.detail else spoken
        extras = _optional(
            z=piece.z,
            angle=_number(piece.angle),
            scale=piece.scale != 1 and round(piece.scale, 4),
            tags=piece.tags,
            note=caption and caption.note,
            spoken=speech.worth_telling(piece, self.controls) and spoken,
            detail=self.detail(piece.detail),
            contents=self.tray(piece.contents),
            origin=piece.origin,
            fate=piece.fate,
            carried=self.picture(piece.carried),
            aims=piece.aims,
            rolled=piece.rolled,
            loose=piece.loose,
            fixed=piece.fixed,
        )
        place = {"x": _number(piece.x), "y": _number(piece.y)}
        return {"id": piece.id, "picture": self.picture(piece.picture), **place, "title": title, **extras}

    def pieces(self, pieces: Iterable[Piece]) -> list[Json]:
        return [self.piece(piece) for piece in pieces]

    def tray(self, tray: Tray | None) -> Json | None:
        return {"title": tray.title, "pieces": self.pieces(tray.pieces)} if tray else None

    def action(self, action: Action) -> Json:
        gesture = action.gesture
        if isinstance(gesture, Button):
            style = _optional(glyph=gesture.glyph, primary=gesture.primary)
            how = {"kind": "button", "title": gesture.label, **style}
        else:
            how = {**_gesture(gesture), "title": action.title or action.hint or "Confirm"}
        extras = _optional(
            cost=action.cost,
            hint=action.hint,
            aside=action.aside,
            forecast=self.detail(action.forecast),
            trail=self.pieces(action.trail),
            quiet=action.quiet,
            rank=action.rank,
            takes_back=action.takes_back,
            same=action.same,
        )
        return {"id": action.id, **how, **extras}

    def actor(self, actor: Actor | None) -> Json | None:
        if actor is None:
            return None
        words = _optional(name=actor.name, caption=actor.caption, strikes=actor.strikes, falls=actor.falls)
        return {**words, **_optional(picture=self.drawing(actor.drawing))}

    def moment(self, moment: BigMoment | None) -> Json | None:
        if moment is None:
            return None
        extras = _optional(
            text=moment.text,
            left=self.actor(moment.left),
            right=self.actor(moment.right),
            pieces=self.pieces(moment.pieces),
            outcome=moment.outcome,
        )
        return {"title": moment.title, "color": moment.color, **extras}

    def frame(self, frame: Frame) -> Json:
        told = frame.narration
        extras = _optional(
            seconds=told.seconds,
            spotlight=self.picture(told.spotlight),
            caption=frame.caption,
            floaters=[
                {"piece": each.piece, "text": each.text, "color": each.color} for each in told.floaters
            ],
            lunges=[attrs.asdict(lunge) for lunge in told.lunges],
            moment=self.moment(frame.moment),
        )
        return {"line": line(told), **extras}

    def result(self, result: Result | None) -> Json | None:
        if result is None:
            return None
        story = result.epilogue
        points = [
            {"title": each.title, "text": each.text}
            | _optional(when=each.when, picture=self.drawing(each.drawing))
            for each in story.turning_points
        ]
        extras = _optional(
            story=story.story,
            picture=self.drawing(story.drawing),
            figures=result.figures,
            turning_points=points,
            title=story.title,
            exhibits=[
                {"label": each.label, "picture": self.picture(each.picture)}
                | _optional(
                    narrow=self.picture(each.picture.narrow if isinstance(each.picture, Chart) else None)
                )
                for each in story.exhibits
            ],
        )
        return {"verdict": result.verdict, "headline": story.headline, **extras}
