"""A PDF of JPEG images and thin lines. Qt's own writer has no choice of quality, and doubles the size."""

from collections.abc import Iterable
from typing import Final, TypeAlias

# Four lengths in millimetres, measured from the top left corner of the page.
Lengths: TypeAlias = tuple[float, float, float, float]
_POINTS_PER_MM: Final = 72 / 25.4
_LINE_WIDTH: Final = 0.15
# The numbers of the objects that can be written only once every page is known.
_CATALOG, _PAGES, _INFO = 1, 2, 3


class Pdf:
    def __init__(self, title: str, w: float, h: float) -> None:
        """Every page is `w` by `h` millimetres."""
        self._title, self._w, self._h = title, w, h
        self._objects: list[bytes] = []
        self._pages: list[int] = []

    def _add(self, entries: str, stream: bytes | None = None) -> int:
        if stream is None:
            self._objects.append(f"<< {entries} >>".encode())
        else:
            head = f"<< {entries} /Length {len(stream)} >>".encode()
            self._objects.append(b"%b\nstream\n%b\nendstream" % (head, stream))
        return _INFO + len(self._objects)

    def add_image(self, jpeg: bytes, w: int, h: int) -> int:
        """A colour image of so many pixels. Any page can show it by the number that is returned."""
        kind = "/Type /XObject /Subtype /Image /ColorSpace /DeviceRGB /BitsPerComponent 8 /Filter /DCTDecode"
        return self._add(f"{kind} /Width {w} /Height {h}", jpeg)

    def add_page(self, images: Iterable[tuple[int, Lengths]], lines: Iterable[Lengths]) -> None:
        """Each image has its x, y, width and height, and each line the x and y of both ends."""
        scale, shown = _POINTS_PER_MM, dict[int, None]()
        # A PDF measures in points, upwards.
        steps = [f"{scale:.6f} 0 0 {-scale:.6f} 0 {self._h * scale:.3f} cm {_LINE_WIDTH} w"]
        steps += [f"{x:.3f} {y:.3f} m {to_x:.3f} {to_y:.3f} l S" for x, y, to_x, to_y in lines]
        for image, (x, y, w, h) in images:
            steps.append(f"q {w:.3f} 0 0 {-h:.3f} {x:.3f} {y + h:.3f} cm /I{image} Do Q")
            shown[image] = None
        contents = self._add("", "\n".join(steps).encode())
        names = " ".join(f"/I{image} {image} 0 R" for image in shown)
        size = f"/MediaBox [0 0 {self._w * scale:.3f} {self._h * scale:.3f}]"
        parts = f"/Resources << /XObject << {names} >> >> /Contents {contents} 0 R"
        self._pages.append(self._add(f"/Type /Page /Parent {_PAGES} 0 R {size} {parts}"))

    def to_bytes(self) -> bytes:
        pages = " ".join(f"{page} 0 R" for page in self._pages)
        first = (
            f"<< /Type /Catalog /Pages {_PAGES} 0 R /ViewerPreferences << /PrintScaling /None >> >>",
            f"<< /Type /Pages /Kids [{pages}] /Count {len(self._pages)} >>",
            f"<< /Title <feff{self._title.encode('utf-16-be', 'replace').hex()}> >>",
        )
        # The second line tells other programs that the file is not text.
        out, index = bytearray(b"%PDF-1.6\n%\xe2\xe3\xcf\xd3\n"), ["0000000000 65535 f \n"]
        for number, body in enumerate((*map(str.encode, first), *self._objects), 1):
            index.append(f"{len(out):010} 00000 n \n")
            out += b"%d 0 obj\n%b\nendobj\n" % (number, body)
        trailer = f"<< /Size {len(index)} /Root {_CATALOG} 0 R /Info {_INFO} 0 R >>"
        end = f"xref\n0 {len(index)}\n{''.join(index)}trailer\n{trailer}\nstartxref\n{len(out)}\n%%EOF\n"
        return bytes(out + end.encode())
