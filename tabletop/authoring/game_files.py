"""Writing the files of a user's own game."""

import itertools
import json
import os
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Final

import attrs
import yaml

from tabletop import disk
from tabletop.authoring.naming import new_folder, slug, unused
from tabletop.authoring.pictures import named_image
from tabletop.catalog import GameFolder, list_games
from tabletop.catalog.manifest import FREE
from tabletop.content.checking import build
from tabletop.content.declarations import as_variant
from tabletop.content.editing import DUMPER
from tabletop.content.files import MAX_FILE_BYTES, read_bytes, yaml_files
from tabletop.content.structuring import to_compact
from tabletop.content.variants import FORMAT, parse_all
from tabletop.errors import InputError
from tabletop.kit.cards import Art, CardSet, PlainCard
from tabletop.paths import data_dir, link_out_of

IMAGES: Final = "images"
_HEADING: Final = "# Importing rewrites this file. Change the cards at their source.\n"
# Well within the limits of a content file.
_CHARACTERS_A_FILE: Final = 250_000
# JSON is YAML but for these, which YAML would drop or change.
_UNPRINTABLE: Final = re.compile("[\x7f-\xa0\u2028\u2029\ufeff\ufffe\uffff]")
_FREE_SEATS: Final = 6


def home_for(title: str) -> Path:
    """A new folder among the user's games."""
    return new_folder(data_dir() / "games", slug(title, "game"))


def require_empty(folder: Path) -> None:
    with disk.explaining_failure(folder):
        if os.path.lexists(folder) and not (
            folder.is_dir() and all(each.name.startswith(".") for each in folder.iterdir())
        ):
            raise InputError(f"{folder} is there already, and is not empty. Name a new folder.")


def _write_yaml(change: disk.Change, name: str, data: Mapping[str, object]) -> str:
    text: str = yaml.dump(
        data, None, DUMPER, sort_keys=False, allow_unicode=True, default_flow_style=None, width=110
    )
    change.write(name, text.encode("utf-8", "replace"))
    return text


def write_manifest(
    change: disk.Change, title: str, description: str, *, has_rules: bool = False, notice: str = ""
) -> None:
    games = [game for game in list_games() if isinstance(game, GameFolder)]
    taken, titles, title = (
        {game.id for game in games},
        {game.title for game in games},
        title.strip() or "My game",
    )
    title = next(
        each
        for count in itertools.count(1)
        if (each := f"{title} {count}" if count > 1 else title) not in titles
    )
    name = slug(change.folder.resolve().name, "game")
    data: dict[str, object] = {"format": FORMAT, "id": unused(name, taken)}
    data |= {"title": title, "description": description}
    data |= ({"notice": notice} if notice else {}) | ({} if has_rules else {"rules": FREE})
    seats = [
        {"id": f"p{seat}", "name": f"Player {seat}"} for seat in range(1, 3 if has_rules else _FREE_SEATS + 1)
    ]
    _write_yaml(change, "game.yaml", data | {"seats": seats})


def write_section(change: disk.Change, name: str, values: Mapping[str, object]) -> str:
    """Returns its text."""
    return _write_yaml(
        change,
        f"content/{name}.yaml",
        {"source": "user", **{key: to_compact(value) for key, value in values.items()}},
    )


def card_files(folder: Path) -> list[Path]:
    return [file for file in yaml_files(folder / "content") if re.fullmatch(r"cards(-\d+)?", file.stem)]


def is_imported(folder: Path) -> bool:
    texts = [read_bytes(file, folder, MAX_FILE_BYTES) for file in card_files(folder)]
    return bool(texts) and all(text.startswith(_HEADING.encode()[:-1]) for text in texts)


def written_cards(folder: Path) -> tuple[dict[str, PlainCard], bool]:
    """And whether a card is in two files, as an earlier version left it if the disk filled up."""
    parts = [build(as_variant(root), CardSet)[0].cards for root in parse_all(card_files(folder), folder)]
    cards = {card_id: card for part in parts for card_id, card in part.items()}
    return cards, sum(map(len, parts)) > len(cards)


def write_cards(change: disk.Change, cards: Mapping[str, PlainCard], source: str = "user") -> None:
    """A line to a card, since a YAML writer takes seconds over thousands."""
    parts = list(_parts(cards))
    names = (
        ["cards.yaml"]
        if len(parts) == 1
        else [f"cards-{number:03}.yaml" for number in range(1, len(parts) + 1)]
    )
    for name, lines in zip(names, parts, strict=True):
        text = f"{_HEADING}source: {source}\n\ncards:\n{''.join(lines)}"
        change.write(f"content/{name}", text.encode("utf-8", "replace"))
    for file in card_files(change.folder):
        if file.name not in names:
            change.remove(f"content/{file.name}")


def _parts(cards: Mapping[str, PlainCard]) -> Iterator[list[str]]:
    lines, size = list[str](), 0
    for (card_id, _), plain in zip(cards.items(), to_compact(list(cards.values())), strict=True):
        text = _UNPRINTABLE.sub(
            lambda found: f"\\u{ord(found[0]):04x}", json.dumps(plain, ensure_ascii=False)
        )
        if size > _CHARACTERS_A_FILE:
            yield lines
            lines, size = [], 0
        lines.append(f"  {json.dumps(card_id)}: {text}\n")
        size += len(text)
    yield lines


def write_image(change: disk.Change, name: str, data: bytes) -> str:
    """Returns its name within the game. One that has this name already has this content."""
    name = f"{IMAGES}/{name}"
    file = change.folder / name
    with disk.explaining_failure(file):
        if link_out_of(change.folder, file) or not file.exists():
            change.write(name, data)
    return name


class ImageKeeper:
    """Copies images into a game's folder, each once."""

    def __init__(self, change: disk.Change) -> None:
        self._change, self._names = change, dict[str, str]()

    def art(self, art: Art | None) -> Art | None:
        if art and art.file not in self._names:
            self._names[art.file] = write_image(self._change, *named_image(Path(art.file)))
        return art and attrs.evolve(art, file=self._names[art.file])

    def card(self, card: PlainCard) -> PlainCard:
        return (
            attrs.evolve(card, art=self.art(card.art), back=self.art(card.back))
            if card.art or card.back
            else card
        )
