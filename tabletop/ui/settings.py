"""Where the look, the pace, the sound and the keys are chosen. Each change is used and stored at once."""

from functools import partial
from itertools import groupby
from typing import Final

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QFormLayout,
    QHBoxLayout,
    QKeySequenceEdit,
    QSlider,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from tabletop.pieces import sounds
from tabletop.pieces.colors import MUTED
from tabletop.storage.settings import (
    ANIMATION_SPEEDS,
    BOT_PACES,
    SCALES,
    THINKING_SECONDS,
    Settings,
    write_setting,
)
from tabletop.ui.common import keys, theme
from tabletop.ui.common.app_commands import keyed_commands
from tabletop.ui.common.placement import size_dialog
from tabletop.ui.common.sound_player import SoundPlayer
from tabletop.ui.common.zoom import is_cramped, zoomed

_ADVICE: Final = "To change a key, choose its command and press Enter."


class SettingsDialog(QDialog):
    changed = Signal()

    def __init__(self, settings: Settings, parent: QWidget) -> None:
        super().__init__(parent)
        self._settings, self._window = settings, parent
        self.setWindowTitle("Settings")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        size_dialog(self, 600, 660)
        self._form = QFormLayout()
        self.scale = self._add("Size of everything", "scale", {scale: f"{scale:.0%}" for scale in SCALES})
        self.contrast = self._add_switch("High contrast", "high_contrast")
        self.animation = self._add(
            "Animation", "animation", {speed: speed.title() for speed in ANIMATION_SPEEDS}
        )
        self.reduced_motion = self._add_switch("Reduced motion", "reduced_motion")
        self.bot_pace = self._add(
            "Pace of the computer", "bot_pace", {pace: pace.capitalize() for pace in BOT_PACES}
        )
        self._add(
            "Time for hard and Hint", "thinking", {seconds: f"{seconds:g} s" for seconds in THINKING_SECONDS}
        )
        self._sound = SoundPlayer(settings, self)
        self.volume = theme.named(QSlider(Qt.Orientation.Horizontal), "Volume")
        self.volume.setMaximum(100)
        self.volume.setSingleStep(5)
        self.volume.setTracking(False)
        self.volume.setValue(settings.volume)
        self.volume.valueChanged.connect(self._set_volume)
        self._form.addRow("Volume", self.volume)
        self.muted = self._add_switch("Mute", "muted")
        self.keys = theme.named(QTreeWidget(), "Keys")
        self.keys.setHeaderLabels(["Command", "Keys"])
        zoomed(self.keys.header().setDefaultSectionSize, 330)
        zoomed(self.keys.setIndentation, 20)
        self.keys.itemActivated.connect(self._listen)
        self.recorder = theme.named(QKeySequenceEdit(maximumSequenceLength=1), "Press the new key")
        self.recorder.keySequenceChanged.connect(self._rebind)
        self.recorder.hide()
        self.status = theme.label(_ADVICE, 13, MUTED)
        buttons, column = QHBoxLayout(), theme.padded(QVBoxLayout(self))
        restoring = ("Restore the usual keys", self._restore), ("Restore warnings", self._restore_warnings)
        for text, run in (*restoring, ("Close", self.close)):
            button = theme.button(text, on_click=run)
            button.setAutoDefault(False)
            buttons.addWidget(button)
        buttons.insertStretch(len(restoring))
        column.addLayout(self._form)
        for widget in (self.keys, self.status, self.recorder):
            column.addWidget(widget)
        column.addLayout(buttons)
        self._rows: dict[str, QTreeWidgetItem] = {}
        for place, commands in groupby(keyed_commands(), lambda command: command.place):
            group = QTreeWidgetItem(self.keys, [place])
            self._rows |= {command.id: QTreeWidgetItem(group, [command.words]) for command in commands}
        self.keys.expandAll()
        self._list_keys()

    def _add(self, label: str, name: str, choices: dict[str, str] | dict[float, str]) -> QComboBox:
        values = list(choices)
        box = theme.chooser(label, {str(value): text for value, text in choices.items()})
        box.setCurrentIndex(values.index(getattr(self._settings, name)))
        box.currentIndexChanged.connect(partial(self._choose, name, values))
        self._form.addRow(label, box)
        return box

    def _add_switch(self, label: str, name: str) -> QCheckBox:
        switch = QCheckBox(label)
        switch.setChecked(getattr(self._settings, name))
        switch.toggled.connect(partial(self._set, name))
        self._form.addRow("", switch)
        return switch

    def _choose(self, name: str, values: list[object], place: int) -> None:
        self._set(name, values[place])
        cramped = name == "scale" and is_cramped(self._window.size(), self._settings.scale)
        self.status.setText(
            "That size would leave too little room, so the largest that fits is used." if cramped else _ADVICE
        )

    def _set_volume(self, volume: int) -> None:
        """Whoever turns it wants to hear it."""
        self._set("volume", volume)
        self.muted.setChecked(False)
        self._sound.play(sounds.YOUR_TURN)

    def _set(self, name: str, value: object) -> None:
        setattr(self._settings, name, value)
        write_setting(name, value)
        self.changed.emit()

    def _list_keys(self) -> None:
        for command, row in self._rows.items():
            row.setText(1, keys.key_words(command, self._settings))

    def _listen(self, row: QTreeWidgetItem) -> None:
        if row.parent():
            self.status.setText(f"Press the new key for “{row.text(0)}”, or Tab to leave it.")
            self.recorder.clear()
            self.recorder.show()
            self.recorder.setFocus()

    def _rebind(self, key: QKeySequence) -> None:
        command = next((id for id, row in self._rows.items() if row is self.keys.currentItem()), "")
        if key.isEmpty() or not command:
            return
        if rival := keys.rival_for(command, key, self._settings):
            self.status.setText(
                f"{key.toString()} is the key for “{rival}”. Change that first, or choose another."
            )
        else:
            self._set("keys", self._settings.keys | {command: key.toString()})
            self.status.setText(_ADVICE)
        self._list_keys()
        self.keys.setFocus()
        self.recorder.hide()

    def _restore_warnings(self) -> None:
        self._set("silenced_warnings", [])
        self.status.setText("Every kind of warning will be given again.")

    def _restore(self) -> None:
        self._set("keys", {})
        self._list_keys()
