"""A report, in the window."""

from PySide6.QtCore import QUrl
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QTextBrowser

from tabletop.lab.document import Document, ReportSection
from tabletop.lab.publishing import body
from tabletop.pieces.colors import CURRENT
from tabletop.render.pixmaps import render


class ReportView(QTextBrowser):
    def __init__(self) -> None:
        super().__init__()
        self._charts: dict[str, QImage] = {}
        self.setAccessibleName("Report")
        self.setOpenLinks(False)
        self.setStyleSheet("QTextBrowser { background: #1d2025; border: none; border-radius: 12px; }")
        self.document().setDocumentMargin(20)
        self.document().setDefaultStyleSheet(f"h1, h2 {{ color: {CURRENT}; }} td, th {{ padding: 2px 8px; }}")

    def present(self, document: Document) -> None:
        self.clear()
        self._charts.clear()
        self.setHtml(body(document, self._chart))

    def _chart(self, section: ReportSection) -> str:
        if section.chart is None:
            return ""
        name, ratio = f"chart{len(self._charts)}", self.devicePixelRatioF()
        self._charts[name] = render(section.chart, ratio)
        return f'<p><img src="{name}" width="{section.chart.w:.0f}" height="{section.chart.h:.0f}"></p>'

    def loadResource(self, type: int, name: QUrl | str) -> QImage | None:
        """Only its own charts, and never a file."""
        return self._charts.get(name.toString() if isinstance(name, QUrl) else name)
