"""Finds games and variants, and makes them ready to play."""

from tabletop.catalog.finding import (
    BrokenFolder,
    find_game,
    is_game_folder,
    is_variant,
    list_games,
    variant_game,
)
from tabletop.catalog.folder import GameFolder, VariantInfo
from tabletop.catalog.manifest import SeatName
from tabletop.catalog.preparing import Setup, prepare, prepare_with

__all__ = [
    "BrokenFolder",
    "GameFolder",
    "SeatName",
    "Setup",
    "VariantInfo",
    "find_game",
    "is_game_folder",
    "is_variant",
    "list_games",
    "prepare",
    "prepare_with",
    "variant_game",
]
