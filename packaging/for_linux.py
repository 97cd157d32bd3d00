"""A .deb, and a tar.gz that runs from wherever it is unpacked."""

import shutil
import tarfile
from pathlib import Path
from typing import Final

import product
from product import DOWNLOADS, FROZEN, HERE, LICENCES, NAME, STAGE, STEM, WORK, run
from staging import ICON_SIZES

_INSTALLED: Final = Path("usr", "lib", NAME)


def package() -> list[Path]:
    # Only Python's own libraries come with symbols. Stripping a program would cut its archive off.
    inside = FROZEN / "_internal"
    run("strip", "--strip-unneeded", *inside.glob("libpython*"), *inside.glob("**/lib-dynload/*.so"))
    shutil.copy(STAGE / LICENCES, FROZEN)
    return [_portable(), *([_deb()] if shutil.which("dpkg-deb") else [])]


def _portable() -> Path:
    def anonymous(member: tarfile.TarInfo) -> tarfile.TarInfo:
        member.uid = member.gid = 0
        member.uname = member.gname = ""
        return member

    path = DOWNLOADS / f"{STEM}.tar.gz"
    with tarfile.open(path, "w:gz", compresslevel=6) as archive:
        archive.add(FROZEN, NAME, filter=anonymous)
    return path


def _deb() -> Path:
    root = WORK / "deb" / "debian" / NAME
    shutil.rmtree(root.parent, ignore_errors=True)
    shutil.copytree(FROZEN, root / _INSTALLED, symlinks=True)
    files = {
        f"applications/{NAME}.desktop": HERE / "linux" / f"{NAME}.desktop",
        f"mime/packages/{NAME}.xml": HERE / "linux" / f"{NAME}.xml",
        f"doc/{NAME}/copyright": STAGE / LICENCES,
        f"icons/hicolor/scalable/apps/{NAME}.svg": product.ROOT / "assets" / "icon.svg",
        **{f"icons/hicolor/{size}x{size}/apps/{NAME}.png": STAGE / f"icon-{size}.png" for size in ICON_SIZES},
    }
    for place, source in files.items():
        (root / "usr" / "share" / place).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(source, root / "usr" / "share" / place)
    (root / "usr" / "bin").mkdir()
    programs = product.WINDOW_PROGRAM, product.CONSOLE_PROGRAM
    for program in programs:
        (root / "usr" / "bin" / program).symlink_to(Path("..", "lib", NAME, program))
    (root / "DEBIAN").mkdir()
    (root / "DEBIAN" / "control").write_text(_control(root), encoding="utf-8")
    for path in (root, *root.rglob("*")):
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() or path.name in programs else 0o644)
    path = DOWNLOADS / f"{STEM}.deb"
    run("dpkg-deb", "--root-owner-group", "-Zxz", "-z4", "--build", root, path)
    return path


def _control(root: Path) -> str:
    size = sum(path.lstat().st_size for path in root.rglob("*"))
    fields = {
        "Package": NAME,
        "Version": product.VERSION,
        "Architecture": run("dpkg", "--print-architecture").strip(),
        "Maintainer": product.PUBLISHER,
        "Installed-Size": size // 1024,
        "Depends": _dependencies(root),
        # The app brings its own fonts for Latin scripts only.
        "Recommends": "fonts-noto-core, shared-mime-info, xdg-utils",
        "Section": "games",
        "Priority": "optional",
        "Description": f"{product.SUMMARY}\n Play card and board games, with every move checked.",
    }
    return "".join(f"{name}: {value}\n" for name, value in fields.items())


def _dependencies(root: Path) -> str:
    """Debian's own tool reads them off the binaries. It wants to be run in a source package."""
    (root.parent / "control").write_text(
        f"Source: {NAME}\n\nPackage: {NAME}\nArchitecture: any\n", encoding="utf-8"
    )
    binaries = [path for path in (root / _INSTALLED).rglob("*") if _is_elf(path)]
    folders = (f"-l{folder}" for folder in sorted({path.parent for path in binaries}))
    found = run(
        "dpkg-shlibdeps",
        "-O",
        "--warnings=0",
        "--ignore-missing-info",
        *folders,
        *binaries,
        cwd=root.parent.parent,
    )
    return found.partition("=")[2].strip()


def _is_elf(path: Path) -> bool:
    if path.is_symlink() or not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(4) == b"\x7fELF"
