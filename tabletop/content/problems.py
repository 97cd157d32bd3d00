"""What can be wrong with content, and how it is told."""

import difflib
from collections.abc import Iterable
from pathlib import Path

import attrs

from tabletop.errors import InputError

FieldPath = tuple[str, ...]

MOST_PROBLEMS_SHOWN = 20


@attrs.frozen
class Flaw:
    """What a game's own check yields. The loader finds the file and line from the path."""

    path: FieldPath
    message: str
    # Other values that may be to blame. If a variant changed one, the message points there.
    causes: tuple[FieldPath, ...] = ()


@attrs.frozen
class Problem:
    # None for content that came from a save.
    file: Path | None
    # From 1, or 0 if the problem is with the whole file.
    line: int
    path: FieldPath
    message: str

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.file and self.line else str(self.file or "saved content")
        field = ".".join(shorten(key) for key in self.path)
        return ": ".join(part for part in (place, field, self.message) if part)


class ContentError(InputError):
    """Every problem that was found, one to a line."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(dict.fromkeys(problems))
        # Passing the problems on lets the error be pickled out of a worker process.
        super().__init__(self.problems)

    def __str__(self) -> str:
        lines = [str(problem) for problem in self.problems[:MOST_PROBLEMS_SHOWN]]
        if len(self.problems) > MOST_PROBLEMS_SHOWN:
            lines.append("There are more problems. Mend these first.")
        return "\n".join(lines)


class Problems:
    """Collects problems so that they are reported together, and gives up once there are too many to show."""

    def __init__(self) -> None:
        self._found: list[Problem] = []

    def __len__(self) -> int:
        return len(self._found)

    def add(self, *problems: Problem) -> None:
        self._found += problems
        if len(self._found) > MOST_PROBLEMS_SHOWN:
            self.raise_any()

    def raise_any(self) -> None:
        if self._found:
            raise ContentError(sorted(self._found, key=lambda problem: (str(problem.file), problem.line)))


def spelling(name: str) -> str:
    """A name without the differences that people ignore: case, and spaces against hyphens or underscores."""
    return "_".join(name.casefold().replace("-", " ").replace("_", " ").split())


def nearest(name: str, known: Iterable[str]) -> str:
    """A suggestion to append to a message, with its leading space, or "" if nothing is close."""
    spellings = {spelling(candidate): candidate for candidate in known}
    close = difflib.get_close_matches(spelling(name[:100]), spellings, n=1)
    return f" Did you mean '{spellings[close[0]]}'?" if close else ""


def shorten(text: str, limit: int = 60) -> str:
    """A user's text, fit to quote within one line."""
    line = " ".join(text.split())
    return line if len(line) <= limit else f"{line[: limit - 3]}..."
