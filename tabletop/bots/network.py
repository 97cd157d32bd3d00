"""A small fitted function, from a position's features to a chance of winning."""

import json
import math
from collections.abc import Sequence
from functools import cached_property
from operator import mul
from pathlib import Path


class Network:
    """One layer of rectified units beside a linear term. `benchmarks/fit_appraisal.py` writes its file."""

    def __init__(self, file: Path) -> None:
        self.file = file

    @cached_property
    def _weights(self) -> tuple[list[float], list[list[float]], list[float]]:
        stored = json.loads(self.file.read_text(encoding="utf-8"))
        return stored["linear"], stored["hidden"], stored["output"]

    def chance(self, features: Sequence[float]) -> float:
        linear, hidden, output = self._weights
        inputs = (1.0, *features)
        if len(inputs) != len(linear):
            raise ValueError(
                f"{self.file.name} was fitted to {len(linear) - 1} features, not {len(features)}"
            )
        total = sum(map(mul, linear, inputs))
        for unit, weight in zip(hidden, output, strict=True):
            if (level := sum(map(mul, unit, inputs))) > 0:
                total += weight * level
        # Short of certainty, so that a win in hand is always better.
        return 1 / (1 + math.exp(-max(-8.0, min(8.0, total))))
