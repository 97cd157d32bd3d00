"""The one writer. Whatever fails, a file or a folder is left as it was or as it was meant to be."""

from tabletop.disk.changes import Change, changing, finish_interrupted, write_atomically, write_files
from tabletop.disk.files import (
    DRAFT_SUFFIX,
    WriteError,
    delete,
    drafted,
    explaining_failure,
    make_folder,
    put_in_place,
    real_file,
    remove,
    reserve_privately,
    sync_folder,
)
from tabletop.disk.moves import moving

__all__ = [
    "DRAFT_SUFFIX",
    "Change",
    "WriteError",
    "changing",
    "delete",
    "drafted",
    "explaining_failure",
    "finish_interrupted",
    "make_folder",
    "moving",
    "put_in_place",
    "real_file",
    "remove",
    "reserve_privately",
    "sync_folder",
    "write_atomically",
    "write_files",
]
