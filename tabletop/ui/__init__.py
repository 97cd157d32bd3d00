"""The window and its graphics scene."""

import os

# With its thread pool, Qt 6.11 scales pixmaps several times more slowly.
os.environ.setdefault("QT_NO_GUI_THREADPOOL", "1")
