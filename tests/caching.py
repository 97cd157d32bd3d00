"""Reads each bundled game once for the whole run. Reading it again would outlast most tests."""

import json
import pickle
import sys

import attrs

from tabletop.catalog.manifest import read_manifest
from tabletop.content.loading import load_base, load_content
from tabletop.content.snapshot import restore_content
from tabletop.paths import RULES_DIR

# A saved table of thousands of cards is opened by one test only, and is not worth its memory.
LONGEST_KEPT = 300_000


class Kept:
    """Content of which each caller gets its own cards and numbers, to change if it likes."""

    def __init__(self, content, root=None):
        self.root = root
        self._content = content
        self._own = pickle.dumps((content.value, content.base))
        self._shared = self._shared_parts()

    def copy(self):
        value, base = pickle.loads(self._own)
        return attrs.evolve(self._content, value=value, base=base)

    def is_unchanged(self):
        return self._shared_parts() == self._shared

    def _shared_parts(self):
        """These are large, and nothing may write to them, so they are checked rather than copied."""
        return self._content.sources.stored(), self.root and written(self.root)


def written(node):
    return {key: written(part) for key, part in node.parts.items()} or str(node.value)


class Cache:
    def __init__(self):
        self.manifests = {}
        self.contents = {}

    def install(self):
        """Any other folder, and any saved content not seen before, still goes through the app's readers."""
        for real in (read_manifest, load_base, load_content, restore_content):
            for name, module in list(sys.modules.items()):
                if name.startswith("tabletop.") and vars(module).get(real.__name__) is real:
                    setattr(module, real.__name__, getattr(self, real.__name__))

    def is_unchanged(self):
        return all(kept.is_unchanged() for kept in self.contents.values())

    def read_manifest(self, folder):
        if folder.parent != RULES_DIR:
            return read_manifest(folder)
        if folder not in self.manifests:
            self.manifests[folder] = read_manifest(folder)
        return self.manifests[folder]

    def load_base(self, game_folder, content_type):
        if game_folder.parent != RULES_DIR or not is_bundled(content_type):
            return load_base(game_folder, content_type)
        key = game_folder, content_type
        if key not in self.contents:
            root, content = load_base(game_folder, content_type)
            self.contents[key] = Kept(content, root)
        return self.contents[key].root, self.contents[key].copy()

    def load_content(self, game_folder, content_type, variant=None, *, earlier=False):
        if variant or earlier or game_folder.parent != RULES_DIR or not is_bundled(content_type):
            return load_content(game_folder, content_type, variant, earlier=earlier)
        key = "checked for flaws", game_folder, content_type
        if key not in self.contents:
            self.contents[key] = Kept(load_content(game_folder, content_type))
        return self.contents[key].copy()

    def restore_content(self, stored, content_type, today=None):
        text = as_json(stored) if today is None and is_bundled(content_type) else None
        if text is None or len(text) > LONGEST_KEPT:
            return restore_content(stored, content_type, today)
        key = text, content_type
        if key not in self.contents:
            self.contents[key] = Kept(restore_content(stored, content_type))
        return self.contents[key].copy()


def is_bundled(content_type):
    package, _, game = content_type.__module__.partition(".games.")
    return package == "tabletop" and (RULES_DIR / game.partition(".")[0]).is_dir()


def as_json(stored):
    try:
        return json.dumps(stored)
    except (TypeError, ValueError, RecursionError):
        return None
