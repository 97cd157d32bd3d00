"""How far a study has got, in words."""

from tabletop.lab.studies import Study
from tabletop.pieces.phrases import counted


def progress_words(study: Study, seconds: float) -> str:
    setups = len(study.batches)
    done = f"{study.done * setups:,} of {study.wanted * setups:,} games"
    if not study.done or study.done == study.wanted:
        return done
    left = seconds * (study.wanted - study.done) / study.done
    time = counted(max(1, round(left)), "second") if left < 90 else counted(round(left / 60), "minute")
    return f"{done}, about {time} left"
