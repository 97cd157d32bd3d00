"""Any game's cards as files: for paper, for Tabletop Simulator, and as a free table's pictures."""

from collections.abc import Mapping
from pathlib import Path
from typing import Final

from tabletop.catalog import Setup
from tabletop.disk import write_atomically, write_files
from tabletop.engine.rules import CardDesign
from tabletop.errors import InputError
from tabletop.exchange import simulator
from tabletop.pieces.phrases import counted, listed
from tabletop.pieces.shapes import Picture
from tabletop.render.photos import encoded
from tabletop.render.printing import PrintJob, Steps, add_to_sheet, blank_sheet, card_image, pdf_bytes
from tabletop.render.text import overflows

MOST_PRINTED: Final = 5000


def _designs(setup: Setup) -> list[CardDesign]:
    designs = list(setup.gallery.designs.values())
    if not designs:
        raise InputError(f"{setup.folder.title} has no cards.")
    if sum(max(1, design.copies) for design in designs) > MOST_PRINTED:
        raise InputError(f"At most {MOST_PRINTED:,} cards can be exported at once, counting copies.")
    return designs


def _face(setup: Setup, design: CardDesign) -> Picture:
    picture = setup.gallery.card(design.id).picture
    assert picture is not None
    return picture


def crowding(faces: Mapping[str, Picture]) -> str:
    """A warning of the cards, by name, whose words do not all fit, if there are any."""
    names = [name for name, face in faces.items() if overflows(face.shapes)]
    named = listed(names) if len(names) < 6 else counted(len(names), "card")
    return f"The words of {named} do not all fit, and are cut short." if names else ""


def crowding_in(setup: Setup) -> str:
    return crowding({design.name: _face(setup, design) for design in _designs(setup)})


def _all_at_once(steps: Steps[list[Path]]) -> list[Path]:
    while True:
        try:
            next(steps)
        except StopIteration as end:
            written: list[Path] = end.value
            return written


def export_pdf(setup: Setup, out: Path, job: PrintJob) -> list[Path]:
    return _all_at_once(pdf_steps(setup, out, job))


def export_saved_object(setup: Setup, out: Path) -> list[Path]:
    return _all_at_once(saved_object_steps(setup, out))


def pdf_steps(setup: Setup, out: Path, job: PrintJob) -> Steps[list[Path]]:
    """Nothing is written before the last step, so it can be dropped at any other."""
    sides = {design.id: (_face(setup, design), setup.look.back(design.id)) for design in _designs(setup)}
    cards = [sides[design.id] for design in _designs(setup) for _ in range(max(1, design.copies))]
    write_atomically(out, (yield from pdf_bytes(setup.folder.title, cards, job)))
    return [out]


def saved_object_steps(setup: Setup, out: Path) -> Steps[list[Path]]:
    """Its sheets and backs go beside it, all in the last step."""
    sheets, cards, designs = dict[Path, bytes](), [], _designs(setup)

    def keep(name: str, data: bytes) -> str:
        file = out.with_name(f"{out.stem} {name}.jpg")
        sheets[file] = data
        return file.absolute().as_uri()

    backs = dict.fromkeys((setup.look.back(design.id) for design in designs), "")
    pictures = len(backs) + len(designs)
    for number, picture in enumerate(backs, 1):
        backs[picture] = keep(f"back {number}", encoded(card_image(picture, 750, 1050)))
        yield number / pictures
    # The last cell is left empty, where the simulator's own tools expect the hidden face.
    each = simulator.ACROSS * simulator.DOWN - 1
    for first in range(0, len(designs), each):
        own = designs[first : first + each]
        image, across, down = blank_sheet(len(own), simulator.ACROSS)
        for place, design in enumerate(own):
            add_to_sheet(image, place, _face(setup, design))
            yield (len(backs) + first + place + 1) / pictures
        address = keep(f"sheet {first // each + 1}", encoded(image))
        for place, design in enumerate(own):
            face, back = (
                simulator.Cell(address, across, down, place),
                simulator.Cell(backs[setup.look.back(design.id)]),
            )
            cards += [simulator.SavedCard(design.name, design.text, design.deck, face, back)] * max(
                1, design.copies
            )
    write_files(sheets | {out: simulator.saved_object(setup.folder.title, cards)})
    return [out, *sheets]
