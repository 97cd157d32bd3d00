"""run.py and the system check, with stand-ins for pip, apt and ldd."""

import io
import os
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

import run
from tabletop import system_check
from tabletop.errors import InputError

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the stand-ins are Linux shell scripts")


def script(file, text):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(f"#!/bin/sh\n{text}\n")
    file.chmod(0o755)


class Machine:
    """A checkout whose .venv holds a Python that only records how it was called."""

    def __init__(self, folder, monkeypatch):
        self.folder = folder
        self.monkeypatch = monkeypatch
        self.log = folder / "calls"
        self.log.touch()
        self.move_to(folder / "my checkout")
        for name in ("pyproject.toml", "run.py"):
            (run.ROOT / name).touch()
        script(folder / "bin/ldd", f'if [ -e "{folder}/lacking" ]; then cat "{folder}/lacking"; fi')
        script(
            folder / "bin/apt-get",
            f'echo "apt-get $*" >> "{self.log}"; case "$*" in *install*) rm -f "{folder}/lacking";; esac',
        )
        script(folder / "bin/sudo", f'echo sudo >> "{self.log}"; exec "$@"')
        monkeypatch.setenv("PATH", f"{folder / 'bin'}{os.pathsep}{os.environ['PATH']}")
        monkeypatch.setattr(run, "create_environment", self.create)
        monkeypatch.setattr(run, "hand_over", lambda arguments: subprocess.call([run.PYTHON, *arguments]))
        monkeypatch.chdir(folder)

    def move_to(self, root):
        if run.ROOT.is_relative_to(self.folder):
            run.ROOT.rename(root)
        root.mkdir(exist_ok=True)
        venv = root / ".venv"
        paths = {"ROOT": root, "VENV": venv, "PYTHON": venv / "bin/python", "STAMP": venv / "set-up.json"}
        for name, path in paths.items():
            self.monkeypatch.setattr(run, name, path)

    def create(self, _agreed):
        with self.log.open("a") as log:
            log.write("create\n")
        script(
            run.PYTHON,
            f'echo "$*" >> "{self.log}"\n'
            f'case "$*" in *"pip install"*) echo chatter; test ! -e "{self.folder}/offline";;'
            ' *"-m tabletop"*) echo "[]"; exit 7;; esac',
        )
        script(run.VENV / "lib/python3/site-packages/PySide6/Qt/lib/libQt6Widgets.so.6", "")

    def lack(self, *libraries):
        (self.folder / "lacking").write_text("".join(f"\t{name} => not found\n" for name in libraries))

    def start(self, *arguments):
        self.log.write_text("")
        self.status = run.main(list(arguments))
        return self.log.read_text()


@pytest.fixture(autouse=True)
def no_display(monkeypatch):
    names = ("DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET", "XDG_SESSION_TYPE", "QT_QPA_PLATFORM")
    for name in (*names, "QT_PLUGIN_PATH", "QT_QPA_PLATFORM_PLUGIN_PATH", system_check.COMMAND_VARIABLE):
        # Setting it first makes monkeypatch undo whatever run.py sets, too.
        monkeypatch.setenv(name, "")
        monkeypatch.delenv(name)


@pytest.fixture
def machine(tmp_path, monkeypatch, capfd):
    return Machine(tmp_path, monkeypatch)


def test_the_first_start_sets_up_and_later_ones_skip_it(machine, capfd):
    calls = machine.start("games", "--json")
    assert "create" in calls
    assert "--editable .\n" in calls
    assert (machine.status, capfd.readouterr().out) == (7, "[]\n")
    assert machine.start("games") == "-P -m tabletop games\n"


def test_the_test_tools_are_installed_once_when_needed(machine):
    machine.start("games")
    calls = machine.start("test", "-k", "deck")
    assert ".[test]" in calls
    assert "create" not in calls
    assert os.environ["QT_QPA_PLATFORM"] == "offscreen"
    assert machine.start("test", "-n0") == "-m pytest -n0\n"
    assert "pip" not in machine.start("games")


def test_changed_dependencies_are_installed(machine):
    machine.start("games")
    (run.ROOT / "pyproject.toml").write_text("changed")
    assert "pip install" in machine.start("games")


def test_a_moved_or_damaged_environment_is_made_again(machine, tmp_path):
    machine.start("games")
    machine.move_to(tmp_path / "elsewhere")
    assert "create" in machine.start("games")
    run.PYTHON.unlink()
    assert "create" in machine.start("games")


def test_a_failed_set_up_is_tried_again_and_spares_a_working_environment(machine, tmp_path):
    (tmp_path / "offline").touch()
    assert "tabletop" not in machine.start("games")
    assert machine.status == 1
    (tmp_path / "offline").unlink()
    assert "create" in machine.start("games")
    (tmp_path / "offline").touch()
    assert "pytest" not in machine.start("test")
    assert machine.start("games") == "-P -m tabletop games\n"


def test_without_a_terminal_missing_libraries_are_named_and_nothing_is_installed(machine, capfd):
    machine.lack("libEGL.so.1", "libglib-2.0.so.0", "libdbus-1.so.3")
    assert "apt-get" not in machine.start("test")
    message = capfd.readouterr().err
    assert machine.status == 1
    assert "libEGL.so.1" in message
    assert "apt-get install libdbus-1-3 libegl1 libglib2.0-0" in message
    assert "tabletop games" in machine.start("games")


@pytest.mark.parametrize("root", [True, False])
def test_yes_installs_missing_libraries(machine, monkeypatch, root):
    monkeypatch.setattr(system_check, "is_root", lambda: root)
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    machine.lack("libxcb-cursor.so.0")
    calls = machine.start("--yes")
    assert calls.endswith("libxcb-cursor0\n-P -m tabletop\n")
    assert ("sudo" in calls) != root


@pytest.mark.parametrize(("typed", "installs"), [("\n", True), ("y\n", True), ("n\n", False), ("", False)])
def test_at_a_terminal_the_user_is_asked(machine, monkeypatch, typed, installs):
    terminal = io.StringIO(typed)
    terminal.isatty = lambda: True
    monkeypatch.setattr(sys, "stdin", terminal)
    machine.lack("libGL.so.1")
    assert ("libgl1" in machine.start("screenshot")) == installs


def test_the_installed_command_names_missing_libraries(machine):
    machine.lack("libxkbcommon-x11.so.0")
    with pytest.raises(InputError, match="apt-get install libxkbcommon-x11-0"):
        system_check.require_qt(window=False)


def test_with_no_display_the_commands_that_need_none_are_named():
    with pytest.raises(InputError, match=r"(?s)no display.*tabletop simulate"):
        system_check.require_qt(window=True)
    system_check.require_qt(window=False)


def test_a_dead_display_is_named(monkeypatch):
    monkeypatch.setenv("DISPLAY", "not a display")
    with pytest.raises(InputError, match="could not connect to DISPLAY=not a display"):
        system_check.require_qt(window=True)


def test_wayland_counts_only_while_its_socket_answers(machine, monkeypatch):
    # A socket's path must be short, which tmp_path may not be.
    with tempfile.TemporaryDirectory() as folder:
        address = str(Path(folder, "wayland"))
        monkeypatch.setenv("WAYLAND_DISPLAY", address)
        with socket.socket(socket.AF_UNIX) as server:
            server.bind(address)
            server.listen()
            system_check.require_qt(window=True)
        with pytest.raises(InputError, match="could not connect to WAYLAND_DISPLAY"):
            system_check.require_qt(window=True)


def test_a_chosen_platform_is_respected_if_qt_has_it(monkeypatch):
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")
    system_check.require_qt(window=True)
    monkeypatch.setenv("QT_QPA_PLATFORM", "ofscreen")
    with pytest.raises(InputError, match="no platform 'ofscreen'"):
        system_check.require_qt(window=True)
