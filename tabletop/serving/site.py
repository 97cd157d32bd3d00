"""Everything that the server answers with, but for the socket."""

import asyncio
import gzip
import re
from collections.abc import Mapping
from hashlib import blake2b
from http import HTTPStatus
from pathlib import Path
from typing import Final, NamedTuple
from urllib.parse import unquote

from websockets.datastructures import Headers

from tabletop.paths import ASSETS_DIR
from tabletop.pieces.shapes import Picture
from tabletop.render.font_files import shown_glyph, typeface_file
from tabletop.serving.assets import Assets
from tabletop.serving.connections import TcpConnection
from tabletop.serving.orders import Order

PAGE_DIR: Final = Path(__file__).with_name("page")
_TYPES: Final = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".webmanifest": "application/manifest+json",
    ".ttf": "font/ttf",
}
_ASSET: Final = re.compile(r"/assets/(\w+)/(\w+)(?:@([124])\.webp|\.wav)")
_GLYPH: Final = re.compile(r"/glyphs/([^/]+)\.svg")
_FOR_GOOD: Final = "private, max-age=31536000, immutable"
_FOR_A_DAY: Final = "max-age=86400"


class Answer(NamedTuple):
    status: HTTPStatus
    headers: Mapping[str, str]
    body: bytes = b""


def in_words(status: HTTPStatus, text: str) -> Answer:
    headers = {"Content-Type": "text/plain; charset=utf-8", "Cache-Control": "no-store"}
    return Answer(status, headers, f"{text}\n".encode())


_MISSING: Final = in_words(HTTPStatus.NOT_FOUND, "There is nothing here.")


def page_files() -> list[Path]:
    """Those that a browser needs, without the settings of the tools that check them."""
    return [
        path
        for path in sorted(PAGE_DIR.rglob("*"))
        if path.suffix in _TYPES
        and ".config." not in path.name
        and not any(
            part.startswith(".") or part == "node_modules" for part in path.relative_to(PAGE_DIR).parts
        )
    ]


class _File(NamedTuple):
    kind: str
    plain: bytes
    packed: bytes
    tag: str

    @classmethod
    def read(cls, path: Path) -> "_File":
        data = path.read_bytes()
        tag = f'W/"{blake2b(data, digest_size=12).hexdigest()}"'
        return cls(_TYPES[path.suffix], data, gzip.compress(data, 6, mtime=0), tag)

    def answer(self, asked: Headers) -> Answer:
        headers = {"ETag": self.tag, "Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
        if self.tag in _listed(asked, "If-None-Match"):
            return Answer(HTTPStatus.NOT_MODIFIED, headers)
        headers["Content-Type"] = self.kind
        if "gzip" in _listed(asked, "Accept-Encoding"):
            return Answer(HTTPStatus.OK, headers | {"Content-Encoding": "gzip"}, self.packed)
        return Answer(HTTPStatus.OK, headers, self.plain)


def _listed(headers: Headers, name: str) -> list[str]:
    return [word.strip() for line in headers.get_all(name) for word in line.split(",")]


class Site:
    def __init__(self, assets: Assets) -> None:
        self._assets = assets
        # A request's path is only ever looked up here, and never given to the file system.
        paths = {f"/{path.relative_to(PAGE_DIR).as_posix()}": path for path in page_files()}
        paths |= {f"/fonts/{name}.ttf": typeface_file(name) for name in ("heading", "classic")}
        paths["/icon.svg"] = ASSETS_DIR / "icon.svg"
        self._paths = paths
        self._files: dict[str, _File] = {}

    async def answer(self, connection: TcpConnection, path: str, asked: Headers) -> Answer:
        path = "/index.html" if path == "/" else unquote(path)
        if path in self._paths:
            if path not in self._files:
                self._files[path] = _File.read(self._paths[path])
            return self._files[path].answer(asked)
        if found := _GLYPH.fullmatch(path):
            return await self._made(connection, Order(shown_glyph(found[1])), _TYPES[".svg"], _FOR_A_DAY)
        if found := _ASSET.fullmatch(path):
            key, name, scale = found.groups()
            asset = self._assets.find(key, name)
            if asset is not None and isinstance(asset, Picture) == bool(scale):
                connection.is_guest = lambda: True
                kind = "image/webp" if scale else "audio/wav"
                return await self._made(connection, Order(asset, int(scale or 1)), kind, _FOR_GOOD)
        return _MISSING

    async def _made(self, connection: TcpConnection, order: Order, kind: str, caching: str) -> Answer:
        future = self._assets.painter.fetch(order)
        if not future.done():
            waits = asyncio.wrap_future(future), asyncio.ensure_future(connection.wait_closed())
            try:
                await asyncio.wait(waits, return_when=asyncio.FIRST_COMPLETED)
            finally:
                future.cancel()
                waits[1].cancel()
        if future.cancelled() or not (data := future.result()):
            return in_words(HTTPStatus.INTERNAL_SERVER_ERROR, "The table could not make this.")
        return Answer(HTTPStatus.OK, {"Content-Type": kind, "Cache-Control": caching}, data)
