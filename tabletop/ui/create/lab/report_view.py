"""A report, in the window."""

from PySide6.QtCore import QUrl
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QTextBrowser

from tabletop.lab.document import Document, ReportSection
from tabletop.lab.publishing import body
from tabletop.pieces.colors import CURRENT
from tabletop.render.pixmaps import render
from tabletop.ui.common.zoom import on_zoom, zoom_of


class ReportView(QTextBrowser):
    def __init__(self) -> None:
        super().__init__()
        self._charts: dict[str, QImage] = {}
        self._shown: Document | None = None
        self.setAccessibleName("Report")
        self.setOpenLinks(False)
        self.setStyleSheet("QTextBrowser { background: #1d2025; border: none; border-radius: 12px; }")
        self.document().setDocumentMargin(20)
        self.document().setDefaultStyleSheet(f"h1, h2 {{ color: {CURRENT}; }} td, th {{ padding: 2px 8px; }}")
        on_zoom(self._redraw_charts)

    def present(self, document: Document) -> None:
        self.clear()
        self._charts.clear()
        self._shown = document
        self.setHtml(body(document, self._chart))

    def _redraw_charts(self) -> None:
        if self._shown:
            self.present(self._shown)

    def _chart(self, section: ReportSection) -> str:
        if section.chart is None:
            return ""
        name, zoom = f"chart{len(self._charts)}", zoom_of(self)
        self._charts[name] = render(section.chart, zoom * self.devicePixelRatioF())
        w, h = section.chart.w * zoom, section.chart.h * zoom
        return f'<p><img src="{name}" width="{w:.0f}" height="{h:.0f}"></p>'

    def loadResource(self, type: int, name: QUrl | str) -> QImage | None:
        """Only its own charts, and never a file."""
        return self._charts.get(name.toString() if isinstance(name, QUrl) else name)
