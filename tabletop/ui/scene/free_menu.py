"""Running a free table's commands, from a menu or a key."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QMenu, QWidget

from tabletop.authoring.pictures import keep_image
from tabletop.engine.decisions import Key
from tabletop.exchange.images import IMAGE_SUFFIXES
from tabletop.paths import pictures_dir
from tabletop.pieces.command_names import command_id
from tabletop.pieces.freehand import Command
from tabletop.storage.settings import Settings
from tabletop.ui.common import files, theme
from tabletop.ui.common.keys import key_words


def run(command: Command, parent: QWidget, answer: Callable[[Key], None]) -> None:
    def with_text(text: str) -> None:
        answer((*command.key, text))

    def with_image(paths: list[Path]) -> None:
        with theme.explaining(parent, "This picture cannot be used"):
            with_text(keep_image(paths[0], pictures_dir()))

    if command.asks == "text":
        theme.ask_for_text(parent, command.question, with_text, command.suggestion)
    elif command.asks == "image":
        files.ask_for_files(parent, "Choose a picture", files.kinds("Pictures", IMAGE_SUFFIXES), with_image)
    else:
        answer(command.key)


def pop_up(
    commands: Sequence[Command],
    at: QPoint,
    parent: QWidget,
    answer: Callable[[Key], None],
    settings: Settings,
) -> None:
    menus = {"": QMenu(parent)}
    menus[""].setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    for command in commands:
        if command.label:
            group, _, label = (
                command.label.partition("/") if "/" in command.label else ("", "", command.label)
            )
            if group not in menus:
                menus[group] = menus[""].addMenu(group)
            key = key_words(command_id(command.shortcut), settings).partition(",")[0] or command.shortcut
            text = f"{' '.join(label.split()).replace('&', '&&')}\t{key}"
            menus[group].addAction(text, partial(run, command, parent, answer))
    menus[""].popup(at)
