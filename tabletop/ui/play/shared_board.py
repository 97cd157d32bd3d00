"""A game's page while everybody plays from a phone, and it is the board between them."""

import weakref

from tabletop.controller.screen import Screen
from tabletop.pieces.table import PROMPT_TOP, WIDTH
from tabletop.ui.common.zoom import size_in_units
from tabletop.ui.play import top_bar
from tabletop.ui.play.board_caption import CAPTION_WIDTH, BoardCaption
from tabletop.ui.play.log_panel import RAIL_WIDTH
from tabletop.ui.play.table_page import TablePage

_FOOT_ROW = 4


class SharedBoard:
    """The caption stands above the log. If the shelf can be spared, it takes the shelf's place instead."""

    def __init__(self, page: TablePage) -> None:
        self._page: TablePage = weakref.proxy(page)
        self.on, self.caption = False, BoardCaption(page.info.accent)
        self._bare = False
        # The turn in which the shelf was last needed. It stays for that turn, or the table would jump about.
        self._needed_in: int | None = None
        page.side.insertWidget(0, self.caption)

    @property
    def side_width(self) -> int:
        return CAPTION_WIDTH * self.on

    @property
    def spares_shelf(self) -> bool:
        return self.on and self._bare

    def follow(self, screen: Screen) -> bool:
        """Says whether the page has to be laid out again."""
        self.caption.follow(screen)
        before, table = self.spares_shelf, screen.table
        # The prompt bar goes with the shelf, so its buttons need both.
        needed = not table.shelf_in_brief or bool(screen.controls.buttons and not screen.playing)
        if not self.on:
            self._needed_in = None
        elif needed:
            self._needed_in = table.turn
        self._bare = not needed and self._needed_in != table.turn
        return self.spares_shelf != before

    def arrange(self) -> None:
        """Once the log has its width."""
        page, caption = self._page, self.caption
        (w, h), across = size_in_units(page), self.spares_shelf and page.log.folded
        if across and not caption.across:
            page.side.removeWidget(caption)
            page.grid.addWidget(caption, _FOOT_ROW, 0, 1, 2)
        elif caption.across and not across:
            page.grid.removeWidget(caption)
            page.side.insertWidget(0, caption)
        table = (w - RAIL_WIDTH) * PROMPT_TOP / WIDTH if across else 0
        caption.fit(h - top_bar.HEIGHT - table, across=across)
        caption.setVisible(self.on and (across or not page.log.folded))
        page.view.show_shelf(not across)
