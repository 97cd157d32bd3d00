"""The bundled games' lessons."""

from tabletop.catalog.lessons import lesson_files
from tabletop.paths import RULES_DIR

GAMES = ["ferox", "feralis", "terrorscape", "raiders"]
LESSONS = [(game, lesson_id) for game in GAMES for lesson_id in lesson_files(RULES_DIR / game)]
