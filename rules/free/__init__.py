from .module import FreeRules
from .table import FreeLook

RULES = FreeRules
LOOK = FreeLook
