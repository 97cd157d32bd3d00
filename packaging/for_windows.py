"""A per-user installer, and a zip that runs from wherever it is unpacked."""

import os
import re
import shutil
from pathlib import Path
from typing import Any, Final

import product
from product import DOWNLOADS, FROZEN, HERE, LICENCES, STAGE, STEM, run

# With a certificate's file and its password, the programs and the installer are signed.
_CERTIFICATE: Final = os.environ.get("WINDOWS_CERTIFICATE_FILE", "")
_PASSWORD: Final = os.environ.get("WINDOWS_CERTIFICATE_PASSWORD", "")
_TIME_STAMPS: Final = "http://timestamp.digicert.com"


def package() -> list[Path]:
    shutil.copy(STAGE / LICENCES, FROZEN)
    _sign(*FROZEN.glob("*.exe"))
    installer = DOWNLOADS / f"{STEM}-setup.exe"
    definitions = {
        "TITLE": product.TITLE,
        "NAME": product.NAME,
        "VERSION": product.VERSION,
        "NUMBERS": ".".join(map(str, _numbers())),
        "PUBLISHER": product.PUBLISHER,
        "SAVE_KIND": product.SAVE_KIND,
        "FROZEN": FROZEN,
        "ICON": STAGE / "icon.ico",
        "OUT": installer,
    }
    makensis = _tool("makensis", "NSIS/makensis.exe")
    run(
        makensis,
        "-V2",
        *(f"-D{name}={value}" for name, value in definitions.items()),
        HERE / "windows" / "installer.nsi",
    )
    _sign(installer)
    return [installer, Path(shutil.make_archive(str(DOWNLOADS / STEM), "zip", FROZEN.parent, FROZEN.name))]


def _tool(name: str, usual_place: str) -> str | Path:
    """Neither NSIS nor the Windows SDK puts itself on the PATH."""
    installed = sorted(Path(os.environ.get("PROGRAMFILES(X86)", ".")).glob(usual_place))
    return shutil.which(name) or (installed[-1] if installed else name)


def _sign(*programs: Path) -> None:
    if _CERTIFICATE:
        signtool = _tool("signtool", "Windows Kits/10/bin/*/x64/signtool.exe")
        run(
            signtool,
            "sign",
            "/f",
            _CERTIFICATE,
            "/p",
            _PASSWORD,
            "/fd",
            "SHA256",
            "/tr",
            _TIME_STAMPS,
            "/td",
            "SHA256",
            *programs,
        )


def _numbers() -> tuple[int, ...]:
    return (*map(int, re.findall(r"\d+", product.VERSION)), 0, 0, 0)[:4]


def version_details(program: str) -> Any:
    """What Explorer shows under Properties."""
    from PyInstaller.utils.win32 import versioninfo as info

    details = {
        "CompanyName": product.PUBLISHER,
        "FileDescription": product.TITLE + " command line" * (program == product.CONSOLE_PROGRAM),
        "FileVersion": product.VERSION,
        "LegalCopyright": f"{product.PUBLISHER}, MIT licence",
        "OriginalFilename": f"{program}.exe",
        "ProductName": product.TITLE,
        "ProductVersion": product.VERSION,
    }
    # US English, in UTF-16.
    table = info.StringTable("040904B0", [info.StringStruct(*each) for each in details.items()])
    language = info.VarFileInfo([info.VarStruct("Translation", [0x0409, 1200])])
    return info.VSVersionInfo(
        info.FixedFileInfo(_numbers(), _numbers()), [info.StringFileInfo([table]), language]
    )
