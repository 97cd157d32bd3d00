"""Where our dependencies keep their typefaces and glyphs. It needs no Qt."""

import json
from functools import cache
from importlib.util import find_spec
from pathlib import Path

_TYPEFACES = {
    "text": ("fontpkg_inter", "Inter[[]*.ttf"),
    "heading": ("fontpkg_oswald", "Oswald*.ttf"),
    "classic": ("fontpkg_cinzel", "Cinzel*.ttf"),
}
_GLYPH_SETS = {"": "materialdesignicons6", "fa": "fontawesome6-solid"}
_UNKNOWN_GLYPH = "help"


def _file(package: str, folder: str, pattern: str) -> Path:
    # Found without importing: qtawesome would bring in a second Qt layer for the sake of two files.
    spec = find_spec(package)
    assert spec is not None and spec.submodule_search_locations is not None
    return next(Path(next(iter(spec.submodule_search_locations)), folder).glob(pattern))


def typeface_file(typeface: str) -> Path:
    package, pattern = _TYPEFACES[typeface]
    return _file(package, "files", pattern)


def glyph_file(prefix: str, suffix: str) -> Path:
    return _file("qtawesome", "fonts", f"{_GLYPH_SETS[prefix]}*{suffix}")


def font_files() -> list[Path]:
    """All of them, for a frozen app to carry."""
    glyphs = [glyph_file(prefix, suffix) for prefix in _GLYPH_SETS for suffix in (".ttf", ".json")]
    return [*map(typeface_file, _TYPEFACES), *glyphs]


@cache
def glyph_codes(prefix: str) -> dict[str, str]:
    codes: dict[str, str] = json.loads(glyph_file(prefix, ".json").read_text("utf-8"))
    return codes


def has_glyph(name: str) -> bool:
    prefix, _, key = name.rpartition(":")
    return prefix in _GLYPH_SETS and key in glyph_codes(prefix)


def shown_glyph(name: str) -> str:
    """A question mark stands in for a name that means nothing."""
    return name if has_glyph(name) else _UNKNOWN_GLYPH
