"""All that a game imports from the app."""

from tabletop.content.problems import Flaw, nearest
from tabletop.content.sources import Source, Sources
from tabletop.engine.decisions import NO, PASS, YES, Decision, Key, Outcome, Question, Refusal, wording
from tabletop.engine.decks import Deck, DeckCard, DeckRules, Limit, Section
from tabletop.engine.game import Game
from tabletop.engine.options import Option
from tabletop.engine.rules import CardDesign, Rules
from tabletop.engine.secrecy import OMNISCIENT, PUBLIC, Card, Event, designs_of, sees, take_copy
from tabletop.pieces import arrange, art, colors, faces, pages
from tabletop.pieces.gestures import Barred, Button, Click, Drag, Move, Prompt
from tabletop.pieces.look import Look, markdown_text
from tabletop.pieces.shapes import Box, Disc, Glyph, Group, Linear, Path, Picture, Pill, Radial, Shape, Text
from tabletop.pieces.table import Detail, Floater, Narration, Note, Piece, Table, Tray

__all__ = [
    "NO",
    "OMNISCIENT",
    "PASS",
    "PUBLIC",
    "YES",
    "Barred",
    "Box",
    "Button",
    "Card",
    "CardDesign",
    "Click",
    "Decision",
    "Deck",
    "DeckCard",
    "DeckRules",
    "Detail",
    "Disc",
    "Drag",
    "Event",
    "Flaw",
    "Floater",
    "Game",
    "Glyph",
    "Group",
    "Key",
    "Limit",
    "Linear",
    "Look",
    "Move",
    "Narration",
    "Note",
    "Option",
    "Outcome",
    "Path",
    "Picture",
    "Piece",
    "Pill",
    "Prompt",
    "Question",
    "Radial",
    "Refusal",
    "Rules",
    "Section",
    "Shape",
    "Source",
    "Sources",
    "Table",
    "Text",
    "Tray",
    "arrange",
    "art",
    "colors",
    "designs_of",
    "faces",
    "markdown_text",
    "nearest",
    "pages",
    "sees",
    "take_copy",
    "wording",
]
