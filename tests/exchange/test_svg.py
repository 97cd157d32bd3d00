"""Reading drawings. What they look like is tested in tests/ui/common/test_drawings.py."""

import pytest

from tabletop.conformance.drawings import drawing_faults
from tabletop.errors import InputError
from tabletop.exchange.svg import MOST_BYTES, MOST_SHAPES, read_svg
from tabletop.pieces.drawings import Drawings

SQUARE = '<rect width="9" height="9"/>'


def svg(body, attributes='viewBox="0 0 360 240"'):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"<svg {spaces} {attributes}>{body}</svg>"


def doubling(times):
    levels = (f'<g id="g{n + 1}"><use href="#g{n}"/><use href="#g{n}"/></g>' for n in range(times))
    return f'<defs><g id="g0">{SQUARE * 9}</g>{"".join(levels)}</defs><use href="#g{times}"/>'


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (svg("\n\n<g>"), r"a\.svg:3: This is not well-formed SVG \(mismatched tag\)"),
        ("", r"a\.svg:1: This is not well-formed"),
        ("<html/>", "not an SVG drawing"),
        (svg("<title>Nothing yet</title>"), "is empty"),
        ('<!DOCTYPE svg [<!ENTITY a SYSTEM "secret.txt">]>' + svg("<text>&a;</text>"), "declares entities"),
        (svg("<g>" * 5000 + "</g>" * 5000), "nested over 30 deep"),
        (svg('<g id="a"><use href="#a"/></g>'), "contains itself"),
        (svg('<pattern id="a"><rect fill="url(#a)"/></pattern>'), "contains itself"),
        (svg(doubling(12)), "over 20,000 shapes"),
        (svg(" " * MOST_BYTES), "over 4 MB"),
    ],
    ids=lambda each: each[:20],
)
def test_a_bad_drawing_is_refused_with_its_file_and_the_cause(tmp_path, text, complaint):
    (file := tmp_path / "a.svg").write_text(text)
    with pytest.raises(InputError, match=complaint):
        read_svg(file)


def test_a_drawing_just_within_the_limit_is_read(tmp_path):
    (file := tmp_path / "a.svg").write_text(svg(SQUARE * (MOST_SHAPES - 1)))
    assert len(read_svg(file).steps) == MOST_SHAPES - 1


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "windows-1252"])
def test_a_drawing_is_read_however_it_was_encoded(tmp_path, encoding):
    heading = f'<?xml version="1.0" encoding="{encoding.removesuffix("-sig")}"?>\r\n'
    (file := tmp_path / "a.svg").write_text(heading + svg("<text>Café</text>"), encoding)
    assert "Café".encode() in read_svg(file).text


def test_the_check_names_each_drawing_that_is_bad_or_wants_something_from_outside(tmp_path):
    (art := tmp_path / "art").mkdir()
    for name, body in {"bad": "<g>", "fine": SQUARE, "linked": '<image href="photo.png"/>'}.items():
        (art / f"{name}.svg").write_text(svg(body))
    bad, linked = drawing_faults(tmp_path)
    assert "bad.svg:1" in bad and "linked.svg: A drawing cannot load 'photo.png'" in linked


def test_no_name_or_link_leads_out_of_the_games_folder(tmp_path):
    (art := tmp_path / "game" / "art").mkdir(parents=True)
    (art.parent / "game.yaml").touch()
    for file in (art / "own.svg", tmp_path / "other.svg"):
        file.write_text(svg(SQUARE))
    (art / "link.svg").symlink_to(tmp_path / "other.svg")
    drawings = Drawings(art.parent / "table" / "look.py")
    assert drawings.get("own").file == str(art / "own.svg")
    for name in ("../../other", str(tmp_path / "other"), "link", "missing", "", "a\0b", "a" * 5000):
        assert drawings.get(name) is None
