from argparse import ArgumentParser, ArgumentTypeError, Namespace
from typing import Any, Final

import attrs

from tabletop.authoring import game_files
from tabletop.authoring.content_sheets import SheetChanges
from tabletop.authoring.draft import VariantDraft
from tabletop.authoring.links import import_cards
from tabletop.authoring.meanings import MEANINGS
from tabletop.authoring.origins import Origin, read_stock
from tabletop.catalog import find_game, is_variant, prepare_with
from tabletop.cli import arguments
from tabletop.cli.command import Reply, Subcommand, user_path
from tabletop.cli.console import as_json, warn
from tabletop.content import nearest
from tabletop.errors import InputError
from tabletop.exchange.headings import heading_key
from tabletop.exchange.sheets import read_sheets
from tabletop.kit.cards import Art, Style
from tabletop.kit.templates import TEMPLATES
from tabletop.pieces.phrases import counted

_MOST_NOTES: Final = 200


def _grid(text: str) -> tuple[int, int]:
    across, _, down = text.lower().partition("x")
    if not (across.isdecimal() and down.isdecimal()):
        raise ArgumentTypeError(f"expected ACROSSxDOWN, such as 10x7, not '{text}'")
    return int(across), int(down)


def _add_arguments(parser: ArgumentParser) -> None:
    path, meanings = user_path, ", ".join(MEANINGS)
    parser.add_argument(
        "file",
        metavar="FILE",
        type=path,
        help="a table, a list, a saved object, a card sheet, or a folder of images",
    )
    parser.add_argument(
        "--out", metavar="DIR", type=path, required=True, help="the folder to make, or to update"
    )
    parser.add_argument("--game", metavar="GAME", help="make a variant of this game, from a table")
    parser.add_argument(
        "--replace", action="store_true", help="with --game, remove the cards that FILE leaves out"
    )
    parser.add_argument(
        "--column",
        metavar="HEADING=MEANING",
        type=arguments.key_and_value,
        action="append",
        default=[],
        help=f"correct a guess, with one of: {meanings}",
    )
    parser.add_argument("--grid", metavar="10x7", type=_grid, help="a card sheet's cells, across and down")
    parser.add_argument(
        "--cards", metavar="N", type=arguments.whole_number(1), default=0, help="how many of those are cards"
    )
    parser.add_argument("--template", choices=TEMPLATES, help="how the faces look")
    parser.add_argument("--back", metavar="IMAGE", type=path, help="the back of every card")
    arguments.add_json(parser)


def _run(args: Namespace) -> Reply:
    cards, notes, news = _variant(args) if args.game else _game(args)
    for note in notes[:_MOST_NOTES] + [f"And {len(notes) - _MOST_NOTES:,} more."] * (
        len(notes) > _MOST_NOTES
    ):
        warn(note)
    summary = (
        f"Wrote {args.out}: "
        f"{counted(len(cards), 'card')}, {sum(card['copies'] for card in cards):,} with copies. {news}"
    )
    return Reply(
        as_json({"cards": cards, "notes": notes, "differences": news}) if args.json else summary.strip()
    )


def _game(args: Namespace) -> tuple[list[dict[str, Any]], list[str], str]:
    origin = Origin(args.file, {column: meaning.strip().lower() for column, meaning in args.column})
    if args.grid or args.cards or args.column or args.back:
        stock = read_stock(origin)
        for column, meaning in origin.meanings.items():
            if heading_key(column) not in map(heading_key, stock.sheet.columns):
                raise InputError(
                    f"{args.file} has no column '{column}'.{nearest(column, stock.sheet.columns)}"
                )
            if meaning not in MEANINGS:
                raise InputError(f"A column cannot mean '{meaning}'. Choose from: {', '.join(MEANINGS)}.")
        if stock.grid and (args.grid or args.cards):
            across, down = args.grid or stock.grid[:2]
            origin = attrs.evolve(origin, grid=(across, down, args.cards))
        args.template = args.template or ("picture" if stock.arts else "classic")
    style = Style(args.template, back=args.back and Art(str(args.back))) if args.template else None
    imported = import_cards(origin, args.out, style=style)
    pairs = zip(imported.cards, imported.found, strict=True)
    cards = [
        {"id": card_id, "name": card.name, "copies": card.copies, "fields": cells}
        for card_id, (card, _, cells) in pairs
    ]
    return cards, imported.notes, imported.news


def _variant(args: Namespace) -> tuple[list[dict[str, Any]], list[str], str]:
    game, sheets = find_game(args.game), read_sheets(args.file)
    if is_variant(args.out):
        game.open_variant(args.out)
        draft = VariantDraft(game, args.out)
    else:
        game_files.require_empty(args.out)
        draft = VariantDraft(game)
        draft.folder, draft.name = args.out, args.out.resolve().name
    changes = SheetChanges(draft, sheets)
    changes.apply(replace=args.replace, playable=True)
    designs = {design.path: design for design in prepare_with(game, draft.content, {}).rules.card_designs()}
    cards = [
        {"id": designs[path].id, "name": designs[path].name, "copies": designs[path].copies, "fields": cells}
        for path, cells in changes.listed.items()
        if path in designs
    ]
    return cards, changes.notes, ""


COMMAND = Subcommand("import", "Make a game, or a variant, from your own cards.", _add_arguments, _run)
