"""The pictures and sounds that each guest has been sent, and so may fetch."""

import hmac
import math
from collections.abc import Callable, Iterable

from tabletop.pieces.shapes import Picture
from tabletop.serving.orders import Asset, digest
from tabletop.serving.painter import Painter

__all__ = ["Album", "Asset", "Assets", "digest"]

# A page of an album is full once it has this many more than were on show when it was begun.
PAGE_LENGTH = 2000


class Album:
    """One guest's assets. Their ids are keyed with the guest's token, and so mean nothing to anybody else."""

    def __init__(self, token: str) -> None:
        self._secret = token.encode()
        self.key = self._keyed(b"album")
        self._kept: dict[str, Asset] = {}
        # The page before is for a browser that has yet to catch up.
        self._page: dict[str, Asset] = {}
        self._page_before: dict[str, Asset] = {}
        self._room: float = PAGE_LENGTH

    def _keyed(self, data: bytes) -> str:
        return hmac.new(self._secret, data, "sha256").hexdigest()[:24]

    def add(self, asset: Asset) -> str:
        """Returns its id."""
        name = self._keyed(digest(asset))
        self._page[name] = asset
        return name

    def keep(self, asset: Asset) -> str:
        """Add one for good, since it is no part of any screen."""
        name = self.add(asset)
        self._kept[name] = asset
        return name

    def thin_out(self, add_what_is_on_show: Callable[[], object]) -> None:
        """Call it now and then, so that a very long game does not fill the memory."""
        if len(self._page) >= self._room:
            self._page_before = self._page
            self._page = {}
            # So that the call cannot turn the page again.
            self._room = math.inf
            add_what_is_on_show()
            self._room = len(self._page) + PAGE_LENGTH

    def get(self, name: str) -> Asset | None:
        return self._page.get(name) or self._page_before.get(name) or self._kept.get(name)


class Assets:
    """The room writes to it, and the server's thread reads it."""

    def __init__(self) -> None:
        self._albums: dict[str, Album] = {}
        self.painter = Painter()

    def open_album(self, token: str) -> Album:
        album = Album(token)
        return self._albums.setdefault(album.key, album)

    def close_album(self, album: Album) -> None:
        self._albums.pop(album.key, None)

    def find(self, key: str, name: str) -> Asset | None:
        """What `/assets/KEY/NAME` means, if that guest has been sent it."""
        album = self._albums.get(key)
        return album.get(name) if album else None

    def prepare(self, pictures: Iterable[Picture]) -> None:
        """Have pictures painted that are likely to be asked for."""
        self.painter.prepare(pictures)

    def close(self) -> None:
        self.painter.close()
