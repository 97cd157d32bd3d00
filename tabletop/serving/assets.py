"""The pictures and sounds that each guest has been sent, and so may fetch."""

import hmac
from collections import OrderedDict
from collections.abc import Iterable
from typing import Final

from tabletop.pieces.shapes import Picture
from tabletop.serving.orders import Asset, digest
from tabletop.serving.painter import Painter

__all__ = ["Album", "Asset", "Assets", "digest"]

MOST_IN_ALBUM: Final = 4096


class Album:
    """One guest's assets. Their ids are keyed with the guest's token, and so mean nothing to anybody else."""

    def __init__(self, token: str) -> None:
        self._secret = token.encode()
        self.key = self._keyed(b"album")
        self._sent: OrderedDict[str, Asset] = OrderedDict()

    def _keyed(self, data: bytes) -> str:
        return hmac.new(self._secret, data, "sha256").hexdigest()[:24]

    def add(self, asset: Asset) -> str:
        """Returns its id."""
        name = self._keyed(digest(asset))
        self._sent[name] = asset
        self._sent.move_to_end(name)
        if len(self._sent) > MOST_IN_ALBUM:
            self._sent.popitem(last=False)
        return name

    def get(self, name: str) -> Asset | None:
        return self._sent.get(name)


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
