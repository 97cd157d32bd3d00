# One folder with two programs: one opens the window, and one is the command line. Run it through build.py.
import sys

sys.path.insert(0, SPECPATH)

import contents
import for_macos
import for_windows
import licences
from product import CONSOLE_PROGRAM, HERE, LICENCES, NAME, ROOT, STAGE, SYSTEM, TITLE, VERSION, WINDOW_PROGRAM

found = Analysis(
    [str(HERE / "start_window.py"), str(HERE / "start_console.py")],
    pathex=[str(ROOT)],
    datas=list(contents.data_files()),
    # miniaudio's C module imports cffi's.
    hiddenimports=[*contents.GAME_MODULES, "_cffi_backend"],
    excludes=list(contents.UNWANTED_MODULES),
)
binaries = contents.wanted(found.binaries)
(STAGE / LICENCES).write_text(licences.gather([name for name, *_ in found.pure], binaries), encoding="utf-8")
datas = [*contents.wanted(found.datas), (f"tabletop/bundled/{LICENCES}", str(STAGE / LICENCES), "DATA")]
code = PYZ(found.pure)


def program(name, other_script, console):
    extras = {}
    if SYSTEM == "windows":
        extras = {"icon": str(STAGE / "icon.ico"), "version": for_windows.version_details(name)}
    elif SYSTEM == "macos":
        extras = {"codesign_identity": for_macos.IDENTITY or None}
    scripts = [script for script in found.scripts if script[0] != other_script]
    # Packed programs alarm virus scanners, so UPX stays off.
    return EXE(code, scripts, exclude_binaries=True, name=name, console=console, upx=False, **extras)


window = program(WINDOW_PROGRAM, "start_console", console=False)
folder = COLLECT(window, program(CONSOLE_PROGRAM, "start_window", console=True), binaries, datas, name=NAME, upx=False)

if SYSTEM == "macos":
    BUNDLE(
        folder,
        name=f"{TITLE}.app",
        icon=str(STAGE / "icon.icns"),
        bundle_identifier=for_macos.BUNDLE_ID,
        version=VERSION,
        info_plist=for_macos.INFO_PLIST,
    )
