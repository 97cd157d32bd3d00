"""The parts of the build that need no build to check. `.ci/run` makes the real thing."""

import ast
import importlib
import plistlib
from pathlib import Path

import pytest
from PySide6.QtGui import QImageReader

from tabletop.paths import RULES_DIR
from tabletop.storage import SUFFIX

ROOT = RULES_DIR.parent


@pytest.fixture
def load(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "packaging")
    return importlib.import_module


@pytest.mark.long
def test_the_frozen_app_carries_every_module_that_a_game_imports_and_the_manual_lists_them(load):
    carried, imported = load("contents").GAME_MODULES, set()
    for file in RULES_DIR.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                imported.add(node.module)
    assert not [name for name in imported if name not in carried and name.partition(".")[0] not in carried]
    manual = (ROOT / "docs/players/installing.md").read_text(encoding="utf-8")
    assert not [name for name in carried if f"`{name}`" not in manual]


@pytest.mark.parametrize(
    ("place", "kept"),
    [
        ("PySide6/Qt/plugins/platforms/libqcocoa.dylib", True),
        ("PySide6/plugins/platforms/qwindows.dll", True),
        ("PySide6/Qt/lib/QtWidgets.framework/Versions/A/QtWidgets", True),
        ("PySide6/plugins/imageformats/qwebp.dll", True),
        ("PySide6/Qt/lib/QtNetwork.framework/Versions/A/QtNetwork", False),
        # It is under the GPL alone.
        ("PySide6/Qt/plugins/platforminputcontexts/libqtvirtualkeyboardplugin.so", False),
        ("PySide6/Qt6VirtualKeyboard.dll", False),
    ],
)
def test_only_the_parts_of_qt_that_are_used_are_kept(load, place, kept):
    assert bool(load("contents").wanted([(place, f"site-packages/{place}", "BINARY")])) == kept


def test_the_frozen_app_carries_the_page_where_the_server_looks_for_it(load):
    carried = {f"{folder}/{Path(source).name}" for source, folder in load("contents").data_files()}
    assert {"tabletop/serving/page/index.html", "tabletop/serving/page/main.js"} <= carried
    assert load("for_macos").INFO_PLIST["NSLocalNetworkUsageDescription"]


@pytest.mark.usefixtures("qapp")
def test_the_icons_hold_every_size(load, tmp_path):
    staging = load("staging")
    pictures = {size: staging.png(size) for size in (16, 32, 64, 128, 256, 512, 1024)}
    (tmp_path / "a.ico").write_bytes(staging.ico({size: pictures[size] for size in (16, 256)}))
    (tmp_path / "a.icns").write_bytes(staging.icns(pictures))
    for name, sizes in ("a.ico", {16, 256}), ("a.icns", {32, 64, 128, 256, 512, 1024}):
        reader = QImageReader(str(tmp_path / name))
        assert {reader.jumpToImage(place) and reader.read().width() for place in range(len(sizes))} == sizes


def test_each_system_is_told_of_the_save_files_suffix(load):
    plist = plistlib.loads(plistlib.dumps(load("for_macos").INFO_PLIST))
    [exported], [opened] = plist["UTExportedTypeDeclarations"], plist["CFBundleDocumentTypes"]
    assert exported["UTTypeTagSpecification"]["public.filename-extension"] == [SUFFIX[1:]]
    assert opened["LSItemContentTypes"] == [exported["UTTypeIdentifier"]]
    for file, mention in (
        ("linux/feral-tabletop.xml", f'"*{SUFFIX}"'),
        ("windows/installer.nsi", f'\\{SUFFIX}"'),
    ):
        assert mention in (ROOT / "packaging" / file).read_text(encoding="utf-8")
