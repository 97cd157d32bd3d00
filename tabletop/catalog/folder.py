"""One game's folder: its description, code, content and variants."""

from pathlib import Path
from typing import Any

import attrs

from tabletop import disk
from tabletop.catalog import trust, variant_files, watchdog
from tabletop.catalog.importing import blaming_code_in, import_game
from tabletop.catalog.manifest import FREE, Blurb, SeatName, read_manifest
from tabletop.content import Content, ContentError, load_content, nearest
from tabletop.content.files import find_yaml
from tabletop.content.problems import spelling
from tabletop.content.variants import Variant, open_variant
from tabletop.engine.rules import Rules
from tabletop.errors import InputError
from tabletop.paths import RULES_DIR, data_dir
from tabletop.pieces.look import AnyLook, Look


@attrs.frozen
class VariantInfo:
    name: str
    description: str
    path: Path


@attrs.frozen
class GameFolder:
    path: Path
    id: str
    title: str
    description: str
    notice: str
    seats: tuple[SeatName, ...]
    bundled: bool
    # A game with no code of its own has no rules, and is played on the free table.
    has_code: bool = True
    blurb: Blurb = attrs.Factory(Blurb)
    # Those that an option could add.
    extra_seats: tuple[SeatName, ...] = ()

    @classmethod
    def open(cls, path: Path) -> "GameFolder":
        """Reads game.yaml, and runs none of the game's code."""
        path = path.resolve()
        game = read_manifest(path)
        bundled = path.parent == RULES_DIR.resolve()
        return cls(
            path,
            game.id,
            game.title,
            game.description.strip(),
            game.notice.strip(),
            game.seats,
            bundled,
            game.rules != FREE,
            game.blurb,
            game.extra_seats,
        )

    @property
    def all_seats(self) -> tuple[SeatName, ...]:
        return *self.seats, *self.extra_seats

    def with_seats(self, count: int | None) -> "GameFolder":
        """As it is played by so many."""
        every = self.all_seats
        return self if count is None else attrs.evolve(self, seats=every[:count], extra_seats=every[count:])

    @property
    def sides(self) -> tuple[SeatName, ...]:
        """The seats, unless their names differ only by a number."""
        return self.seats if len({seat.name.rstrip("0123456789") for seat in self.seats}) > 1 else ()

    @property
    def has_bots(self) -> bool:
        """Whether the computer can take a seat or give a hint. It needs rules to list the moves."""
        return self.has_code

    @property
    def ends(self) -> bool:
        """Whether a game comes to an outcome. It needs rules to say who has won."""
        return self.has_code

    @property
    def follows_content(self) -> bool:
        """Whether a game under way takes up changed cards unasked. It has no rules for them to upset."""
        return not self.has_code

    @property
    def trusted(self) -> bool:
        return self.bundled or not self.has_code or trust.is_granted(self.path)

    def require_trust(self) -> None:
        if not self.trusted:
            raise trust.Untrusted(self.title, self.path)

    def rules_class(self) -> type[Rules[Any, Any, Any]]:
        return self._exported("RULES", Rules)

    def look_class(self) -> type[AnyLook]:
        return self._exported("LOOK", Look)

    def seat_index(self, name_or_id: str) -> int:
        for index, seat in enumerate(self.seats):
            if spelling(name_or_id) in (spelling(seat.id), spelling(seat.name)):
                return index
        names = [seat.name for seat in self.seats]
        raise InputError(
            f"{self.title} has no seat '{name_or_id}'.{nearest(name_or_id, names)} "
            f"Its seats are: {', '.join(names)}."
        )

    @property
    def variants_dir(self) -> Path:
        return data_dir() / "variants" / self.id

    def variants(self) -> list[VariantInfo]:
        """The user's named variants. A broken one is listed too, so that choosing it says what is wrong."""
        found = []
        for folder in subfolders(self.variants_dir):
            try:
                variant = open_variant(folder)
                found.append(VariantInfo(variant.name, variant.description, folder))
            except ContentError as error:
                found.append(VariantInfo(folder.name, str(error), folder))
        # A copied folder keeps its `name`, and a name must pick out one variant.
        names = [spelling(info.name) for info in found]
        return [
            attrs.evolve(info, name=info.path.name) if names.count(spelling(info.name)) > 1 else info
            for info in found
        ]

    def load(self, variant: str | Path | None = None) -> Content[Any]:
        """The content, read afresh. `variant` is the name of one of `variants()`, or the path of a folder."""
        disk.finish_interrupted()
        opened = self.open_variant(variant) if variant else None
        rules = self.rules_class()
        with blaming_code_in(self.path):
            return load_content(self.path, rules.content_type, opened)

    def open_variant(self, name_or_path: str | Path) -> Variant:
        variant = open_variant(self._variant_folder(name_or_path))
        if spelling(variant.game) != spelling(self.id):
            message = (
                f"This variant is for '{variant.game}', not '{self.id}'.{nearest(variant.game, [self.id])}"
            )
            raise variant.game_error(message)
        return variant

    def _variant_folder(self, name_or_path: str | Path) -> Path:
        named = self.variants()
        if isinstance(name_or_path, str):
            exact = [info for info in named if name_or_path == info.name]
            close = [i for i in named if spelling(name_or_path) in (spelling(i.name), spelling(i.path.name))]
            if exact or close:
                return (exact or close)[0].path
        if folder := folder_at(name_or_path, "variant"):
            return folder
        names = [info.name for info in named]
        known = (
            f"Its variants are: {', '.join(names)}." if names else f"Its variants go in {self.variants_dir}."
        )
        raise InputError(
            f"'{name_or_path}' is neither a variant of {self.title} nor a folder."
            f"{nearest(str(name_or_path), names)} {known}"
        )

    def _exported(self, name: str, base: type) -> type[Any]:
        code = import_game(self.path, self.bundled) if self.has_code else import_game(RULES_DIR / FREE, True)
        exported = getattr(code, name, None)
        if not (isinstance(exported, type) and issubclass(exported, base)):
            raise InputError(f"{self.path / '__init__.py'}: Set {name} to a subclass of {base.__name__}.")
        if self.has_code and not self.bundled:
            watchdog.fence(exported)
        return exported


def subfolders(parent: Path) -> list[Path]:
    try:
        return sorted(p for p in parent.iterdir() if p.is_dir() and not p.name.startswith((".", "__")))
    except OSError:
        return []


def folder_at(path: str | Path, stem: str) -> Path | None:
    """The folder that a user means by a path, which may be that of the folder's `<stem>.yaml`."""
    try:
        expanded = Path(path).expanduser()
        if expanded.is_dir():
            return expanded
        if stem == "variant" and expanded.suffix.lower() == variant_files.SUFFIX:
            return variant_files.unpacked(expanded)
    except (OSError, RuntimeError):
        return None
    return expanded.parent if find_yaml(expanded.parent, stem) == expanded else None
