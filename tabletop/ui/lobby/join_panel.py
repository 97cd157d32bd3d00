"""How friends get in: the QR code, the address and the table code, and what to try if they cannot."""

from collections.abc import Iterable
from functools import partial
from typing import Final

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from tabletop.pieces.colors import MUTED, TEXT, lighter
from tabletop.pieces.shapes import Box, Disc, Glyph, Shape, Text
from tabletop.render.text import height_of, width_of
from tabletop.serving.addresses import local_addresses
from tabletop.ui.common import theme
from tabletop.ui.common.painted import TextButton, add_choice, pop_up, put
from tabletop.ui.common.zoom import size_in_units
from tabletop.ui.lobby.hosting import Hosting
from tabletop.ui.lobby.parts import RULE, WELL, GlyphButton, Panel, plate
from tabletop.ui.lobby.qr_code import QrCode
from tabletop.ui.scene.voice import announce

TRUST: Final = (
    "The link is not encrypted, so use it on a network that you trust. A VPN extends it to distant friends."
)
_INVITATION: Final = (
    "Friends can each take a seat from a phone, tablet or laptop on your Wi-Fi, with nothing to install."
)
_FIREWALL: Final = "Your firewall may ask whether to let them in."
_REMEDIES: Final = ("Use the main Wi-Fi, not a guest network.", "Let Feral Tabletop through the firewall.")
_PATIENCE_MILLISECONDS: Final = 30_000
_QR_SIDE, _LEAST_QR_SIDE = 264, 120


class JoinPanel(Panel):
    def __init__(self, hosting: Hosting, accent: str, parent: QWidget) -> None:
        super().__init__(parent)
        self._hosting, self._accent = hosting, lighter(accent, 0.25)
        self._shapes: list[Shape] = []
        self._listened_at, self.helping = "", False
        self.invite = theme.button("Invite phones", "qrcode")
        self.elsewhere = theme.button("Try another address", "swap-horizontal")
        self.problem, self.trust = theme.label(size=13, color="#ffb3aa"), theme.label(TRUST, 12, MUTED)
        self.problem.setAlignment(Qt.AlignmentFlag.AlignCenter)
        for widget in (self.problem, self.invite, self.trust):
            widget.setParent(self)
        self.qr_code = QrCode(self)
        self.copy = GlyphButton("content-copy", "Copy the link", self, "#30353a")
        self.help = TextButton("help-circle", "Can't connect?", self, after="chevron-down")
        self.help.setAccessibleDescription(" ".join(_REMEDIES))
        self.elsewhere.setParent(self)
        self.patience = QTimer(self, singleShot=True)
        self.patience.timeout.connect(self._offer_help)
        self.invite.clicked.connect(self._invite)
        self.copy.clicked.connect(self._copy)
        self.help.clicked.connect(self._toggle_help)
        self.elsewhere.clicked.connect(self._offer_addresses)

    @property
    def controls(self) -> list[QWidget]:
        return [self.invite, self.copy, self.help, self.elsewhere]

    def follow(self) -> None:
        hosting, had_focus = self._hosting, self.invite.hasFocus()
        if hosting.typed_address != self._listened_at:
            self._listened_at = hosting.typed_address
            self.patience.start(_PATIENCE_MILLISECONDS)
        if hosting.present or not hosting.listening:
            self.patience.stop()
        if hosting.listening:
            if hosting.room.link() != self.qr_code.link:
                self.copy.glyph = "content-copy"
            self.qr_code.show_link(hosting.room.link())
            code = " ".join(hosting.lobby.code)
            self.copy.setAccessibleDescription(f"Friends can also type {self._listened_at}, and then {code}.")
        if hosting.problem != self.problem.text():
            self.problem.setText(hosting.problem)
            announce(self, hosting.problem)
        # While seats wait for phones that cannot come, it is the thing to press.
        theme.gild(self.invite, "qrcode", bool(hosting.lobby.phone_chairs))
        self.arrange()
        if had_focus and hosting.listening:
            self.copy.setFocus()

    # What it does

    def _invite(self) -> None:
        self._hosting.invite()
        if self._hosting.listening:
            self._hosting.lobby.make_way_for_phones()
            self._hosting.apply()

    def _copy(self) -> None:
        QApplication.clipboard().setText(self.qr_code.link)
        self.copy.glyph = "check-bold"
        self.copy.update()
        announce(self, "The link has been copied.")

    def _offer_help(self) -> None:
        if not self.helping:
            self._toggle_help()

    def _toggle_help(self) -> None:
        self.helping = not self.helping
        self.help.after = "chevron-up" if self.helping else "chevron-down"
        self.patience.stop()
        self.arrange()

    def _offer_addresses(self) -> None:
        menu, server, addresses = QMenu(self), self._hosting.room.server, local_addresses()
        for address, name in addresses:
            in_use = server is not None and address == server.address
            add_choice(menu, f"{name}: {address}", in_use, partial(self._move_to, address))
        if len(addresses) == 1:
            menu.addAction("This computer has no other address").setEnabled(False)
        pop_up(menu, self.elsewhere)

    def _move_to(self, address: str) -> None:
        hosting, server = self._hosting, self._hosting.room.server
        if server and address == server.address:
            return
        if hosting.lobby.guests:
            words = "Everybody who has joined will have to scan the new code, and take their seat again."
            choices = {"Change the address": partial(hosting.invite, address), "Keep this one": None}
            theme.message(self.window(), "Try another address", words, choices)
        else:
            hosting.invite(address)

    # Where it all goes

    def arrange(self) -> None:
        (w, h), listening = size_in_units(self), self._hosting.listening
        for widget in (self.qr_code, self.copy, self.help):
            widget.setVisible(listening)
        self.elsewhere.setVisible(listening and self.helping)
        self.invite.setVisible(not listening)
        self.problem.setVisible(not listening and bool(self.problem.text()))
        pad = 20 if w > 300 else 12
        inner = Box(pad, 0, w - 2 * pad, h - self._trust_height(w) - 12)
        put(self.trust, pad + 24, inner.h + 4, inner.w - 24, self._trust_height(w))
        title = "Scan to join" if listening else "Play from phones"
        self._shapes = [
            plate(w, h),
            Text(title, pad, 10, inner.w, 34, 24 if w > 300 else 19, TEXT, 700, "classic"),
            Box(1, inner.h, w - 2, 1, fill=RULE),
            Glyph("lock-open-variant", pad + 8, (inner.h + h) / 2 - 2, 15, fill=MUTED),
            *(self._ways_in(inner) if listening else self._invitation(inner)),
        ]
        self.update()

    def _trust_height(self, w: float) -> float:
        return 52 if w > 300 else 66

    def _help_height(self, w: float) -> float:
        return 36 + self.helping * (2 * self._remedy_height(w) + 46)

    def _remedy_height(self, w: float) -> float:
        return 22 if w > 300 else 34

    def least_height(self, w: float) -> float:
        fixed = 48 + _LEAST_QR_SIDE + 88 + self._help_height(w) if self._hosting.listening else 280
        return fixed + self._trust_height(w) + 12

    def _invitation(self, inner: Box) -> Iterable[Shape]:
        left, w, words = inner.x, inner.w, self._hosting.problem or _INVITATION
        tall = height_of(words, w - 8, 14) + 16
        side = min(_QR_SIDE, w, inner.h - tall - 150)
        y = 52 + (inner.h - 150 - tall - (side if side > 80 else 0)) / 2
        if side > 80:
            yield Box(left + (w - side) / 2, y, side, side, 12, fill=WELL, stroke="#7b7f84", dashed=True)
            glyph = "wifi-off" if self._hosting.problem else "qrcode-scan"
            yield Glyph(glyph, left + w / 2, y + side / 2, side * 0.45, fill="#4a4e54")
            y += side + 4
        put(self.problem, left, y, w, tall)
        yield Text("" if self._hosting.problem else words, left, y, w, tall, 14)
        put(self.invite, left, y + tall + 4, w, 42)
        yield Text(_FIREWALL, left, y + tall + 50, w, 34, color=MUTED)

    def _ways_in(self, inner: Box) -> Iterable[Shape]:
        left, w, whole = inner.x, inner.w, inner.w + 2 * inner.x
        foot = inner.h - self._help_height(whole)
        # The two lines of explanation give way before the code gets small.
        roomy = foot - 184 >= 170
        top, below = (72, 112) if roomy else (48, 88)
        side = min(_QR_SIDE, w, foot - top - below)
        spare = (foot - top - below - side) / 4
        put(self.qr_code, (whole - side) / 2, top + 2 * spare, side, side)
        y = foot - 82 - spare
        if roomy:
            yield Text("Same Wi-Fi. Nothing to install.", left, 44, w, 20, 14, MUTED)
            yield Text("Or type this into the phone's browser", left, y - 24, w, 20, 13, MUTED)
        yield Box(left, y, w, 40, 9, fill=WELL, stroke=RULE)
        size = max(12, min(22, int(22 * (w - 58) / width_of(self._listened_at, 22, 700))))
        yield Text(self._listened_at, left + 12, y, w - 52, 40, size, weight=700, align="left")
        self.copy.place(left + w - 37, y + 3, 34, 34)
        code = self._hosting.lobby.code
        digits = left + w - 33 * len(code) + 3
        words = "then enter the table code" if digits - left > 160 else "Table code"
        yield Text(words, left, y + 45, digits - left - 4, 32, 13, MUTED, align="left")
        for place, digit in enumerate(code):
            yield Box(digits + 33 * place, y + 45, 30, 32, 7, fill=WELL, stroke=RULE)
            yield Text(digit, digits + 33 * place, y + 45, 30, 32, 20, self._accent, 700)
        yield from self._remedies(inner, foot)

    def _remedies(self, inner: Box, top: float) -> Iterable[Shape]:
        left, w, line = inner.x, inner.w, self._remedy_height(inner.w + 2 * inner.x)
        yield Box(1, top, w + 2 * left - 2, 1, fill=RULE)
        self.help.place(left - 8, top + 3, w + 16, 30)
        for place, remedy in enumerate(_REMEDIES if self.helping else ()):
            y = top + 34 + place * line
            yield Disc(left + 8, y + line / 2, 9, fill="#30353a")
            yield Text(str(place + 1), left - 1, y, 18, line, color=self._accent, weight=700)
            yield Text(remedy, left + 24, y, w - 24, line, 13, align="left")
        put(self.elsewhere, left, top + 40 + 2 * line, w, 34)

    def shapes(self) -> Iterable[Shape]:
        return self._shapes
