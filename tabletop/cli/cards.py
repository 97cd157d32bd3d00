from argparse import ArgumentParser, Namespace
from typing import Any

from tabletop.catalog.importing import blaming_code_in
from tabletop.cli.arguments import add_json, add_setup, read_setup
from tabletop.cli.command import Reply, Subcommand
from tabletop.cli.console import as_columns, as_json
from tabletop.content import Source, Sources
from tabletop.engine.rules import CardDesign


def _add_arguments(parser: ArgumentParser) -> None:
    add_setup(parser)
    add_json(parser)


def _describe(design: CardDesign, sources: Sources) -> dict[str, Any]:
    card = {"name": design.name, "kind": design.kind, "text": design.text, "copies": design.copies}
    card |= design.fields
    known = sources.within(*design.path)
    return {
        "id": design.id,
        **card,
        "source": {field: known[field].value for field in card if field in known},
    }


def _as_text(cards: list[dict[str, Any]]) -> str:
    def marked(card: dict[str, Any], field: str) -> str:
        return f"{card[field]}{'*' if card['source'].get(field) == Source.STAND_IN else ''}"

    def row(card: dict[str, Any]) -> list[str]:
        own = [field for field in card if field not in ("id", "name", "kind", "text", "copies", "source")]
        details = [f"{field} {marked(card, field)}" for field in own if card[field] not in (None, "", [], ())]
        text = f"[{', '.join(details)}] {marked(card, 'text')}" if details else marked(card, "text")
        return [card["id"], *(marked(card, field) for field in ("name", "kind", "copies")), text]

    if not cards:
        return "This game has no cards."
    table = as_columns([["ID", "NAME", "KIND", "COPIES", "TEXT"], *map(row, cards)])
    if any(Source.STAND_IN in card["source"].values() for card in cards):
        table += "\n\n* A stand-in: our value, not the published game's."
    return table


def _run(args: Namespace) -> Reply:
    setup = read_setup(args)
    with blaming_code_in(setup.folder.path):
        cards = [_describe(design, setup.content.sources) for design in setup.rules.card_designs()]
        return Reply(as_json(cards) if args.json else _as_text(cards))


COMMAND = Subcommand(
    "cards", "List a game's card designs, and where each value comes from.", _add_arguments, _run
)
