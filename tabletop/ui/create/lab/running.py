"""Carrying out a study while the window goes on."""

import os
import threading
import time
from typing import Final

from tabletop.catalog.importing import describe_error
from tabletop.catalog.watchdog import GAME_ERRORS
from tabletop.catalog.workers import MOST_JOBS
from tabletop.lab.batch import Crew, CutShort, run_together
from tabletop.lab.document import Document
from tabletop.lab.progress import progress_words
from tabletop.lab.studies import Study

JOBS: Final = min(os.cpu_count() or 1, MOST_JOBS)


class Run:
    """Worker processes play, and a thread adds their games up."""

    def __init__(self, study: Study) -> None:
        self.study = study
        # Both are set as it ends.
        self.document: Document | None = None
        self.problem = ""
        self._started, self._cancelled = time.monotonic(), threading.Event()
        self._thread = threading.Thread(target=self._work, daemon=True)
        self._thread.start()

    def _work(self) -> None:
        try:
            self._play()
            self.document = self.study.document() if self.study.done else None
        except GAME_ERRORS as error:
            self.problem = f"The run stopped: {describe_error(error)}"

    def _play(self) -> None:
        try:
            for records in run_together(self.study.batches, Crew(JOBS, cancelled=self._cancelled.is_set)):
                self.study.add(records)
        except CutShort as reason:
            self.study.cut_short = str(reason)
            self.problem = "" if self.study.done else str(reason)
        else:
            self.study.cut_short = "Stopped." if self.study.done < self.study.wanted else ""

    @property
    def going(self) -> bool:
        return self._thread.is_alive()

    @property
    def words(self) -> str:
        return progress_words(self.study, time.monotonic() - self._started)

    def cancel(self) -> None:
        self._cancelled.set()
        self._thread.join()
