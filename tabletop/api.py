"""All that a game imports from the app."""

from tabletop.bots.network import Network
from tabletop.content import fields
from tabletop.content.fields import worded
from tabletop.content.problems import Flaw, nearest
from tabletop.content.sources import Source, Sources
from tabletop.engine.decisions import DONE, NO, PASS, YES, Decision, Key, Outcome, Question, Refusal, wording
from tabletop.engine.decks import Badge, Deck, DeckCard, DeckRules, Limit, Section
from tabletop.engine.game import Game
from tabletop.engine.levers import Component, Dice, Gauge, Levers, Place
from tabletop.engine.measures import Measure
from tabletop.engine.options import Option
from tabletop.engine.parts import Division, Part
from tabletop.engine.rules import CardDesign, CardNews, Rules
from tabletop.engine.secrecy import OMNISCIENT, PUBLIC, Card, Event, designs_of, sees, take_copy
from tabletop.kit.card_look import CardLook
from tabletop.kit.card_rules import CardRules
from tabletop.kit.cards import CardSet, PlainCard
from tabletop.kit.dealer import Dealer
from tabletop.kit.templates import CardFaces
from tabletop.kit.zones import Position, Sight, Zone
from tabletop.pieces import arrange, art, charts, colors, faces, hexes, pages, sounds
from tabletop.pieces.drama import Actor, BigMoment, Epilogue, Exhibit, History, TurningPoint
from tabletop.pieces.drawings import Drawings
from tabletop.pieces.freehand import Carry, Command, Landing
from tabletop.pieces.gestures import PASSES, Afterthought, Barred, Button, Click, Drag, Forfeit, Move, Prompt
from tabletop.pieces.look import FINISHED, Look, markdown_text
from tabletop.pieces.notes import Annotations, Jot
from tabletop.pieces.offers import Offers
from tabletop.pieces.outline import Caption, Fact, Outline, Scene
from tabletop.pieces.phrases import counted, listed, quoted, source_note
from tabletop.pieces.seating import Seating, third_person
from tabletop.pieces.shapes import (
    Box,
    Disc,
    Drawing,
    Glyph,
    Group,
    Linear,
    Path,
    Picture,
    Pill,
    Point,
    Radial,
    Shape,
    Text,
)
from tabletop.pieces.sounds import Noise, Sound, Tone
from tabletop.pieces.table import Detail, Floater, Lunge, Narration, Note, Piece, Table, Tray
from tabletop.pieces.wrapping import lines_taken

__all__ = [
    "DONE",
    "FINISHED",
    "NO",
    "OMNISCIENT",
    "PASS",
    "PASSES",
    "PUBLIC",
    "YES",
    "Actor",
    "Afterthought",
    "Annotations",
    "Badge",
    "Barred",
    "BigMoment",
    "Box",
    "Button",
    "Caption",
    "Card",
    "CardDesign",
    "CardFaces",
    "CardLook",
    "CardNews",
    "CardRules",
    "CardSet",
    "Carry",
    "Click",
    "Command",
    "Component",
    "Dealer",
    "Decision",
    "Deck",
    "DeckCard",
    "DeckRules",
    "Detail",
    "Dice",
    "Disc",
    "Division",
    "Drag",
    "Drawing",
    "Drawings",
    "Epilogue",
    "Event",
    "Exhibit",
    "Fact",
    "Flaw",
    "Floater",
    "Forfeit",
    "Game",
    "Gauge",
    "Glyph",
    "Group",
    "History",
    "Jot",
    "Key",
    "Landing",
    "Levers",
    "Limit",
    "Linear",
    "Look",
    "Lunge",
    "Measure",
    "Move",
    "Narration",
    "Network",
    "Noise",
    "Note",
    "Offers",
    "Option",
    "Outcome",
    "Outline",
    "Part",
    "Path",
    "Picture",
    "Piece",
    "Pill",
    "Place",
    "PlainCard",
    "Point",
    "Position",
    "Prompt",
    "Question",
    "Radial",
    "Refusal",
    "Rules",
    "Scene",
    "Seating",
    "Section",
    "Shape",
    "Sight",
    "Sound",
    "Source",
    "Sources",
    "Table",
    "Text",
    "Tone",
    "Tray",
    "TurningPoint",
    "Zone",
    "arrange",
    "art",
    "charts",
    "colors",
    "counted",
    "designs_of",
    "faces",
    "fields",
    "hexes",
    "lines_taken",
    "listed",
    "markdown_text",
    "nearest",
    "pages",
    "quoted",
    "sees",
    "sounds",
    "source_note",
    "take_copy",
    "third_person",
    "worded",
    "wording",
]
