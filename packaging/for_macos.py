"""A disk image with the app, and a link to drag it to."""

import os
import shutil
from pathlib import Path
from typing import Final

import product
from product import DOWNLOADS, FROZEN, LICENCES, STAGE, STEM, TITLE, WORK, run

# With a Developer ID in the keychain the app is signed, and with an Apple account it is notarised too.
IDENTITY: Final = os.environ.get("MACOS_SIGNING_IDENTITY", "")
_ACCOUNT: Final = {
    "--apple-id": os.environ.get("APPLE_ID", ""),
    "--team-id": os.environ.get("APPLE_TEAM_ID", ""),
    "--password": os.environ.get("APPLE_APP_PASSWORD", ""),
}
BUNDLE_ID: Final = "app.feral-tabletop"
_SAVE_TYPE: Final = f"{BUNDLE_ID}.save"
INFO_PLIST: Final = {
    "CFBundleExecutable": product.WINDOW_PROGRAM,
    "CFBundleVersion": product.VERSION,
    "LSApplicationCategoryType": "public.app-category.board-games",
    # PyInstaller would hide the app from the Dock, on account of the console program beside it.
    "LSBackgroundOnly": False,
    "LSMinimumSystemVersion": "13.0",
    "NSHighResolutionCapable": True,
    "NSLocalNetworkUsageDescription": "Friends on your network join the games that you host.",
    "NSPrincipalClass": "NSApplication",
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": product.SAVE_KIND,
            "CFBundleTypeRole": "Editor",
            "LSHandlerRank": "Owner",
            "LSItemContentTypes": [_SAVE_TYPE],
        }
    ],
    "UTExportedTypeDeclarations": [
        {
            "UTTypeIdentifier": _SAVE_TYPE,
            "UTTypeDescription": product.SAVE_KIND,
            "UTTypeConformsTo": ["public.data"],
            "UTTypeTagSpecification": {
                "public.filename-extension": [product.SAVE_SUFFIX],
                "public.mime-type": [product.SAVE_MIME],
            },
        }
    ],
}


def package() -> list[Path]:
    volume, image = WORK / "volume", DOWNLOADS / f"{STEM}.dmg"
    shutil.rmtree(volume, ignore_errors=True)
    volume.mkdir()
    # Unlike a plain copy, ditto keeps the signatures that are held in extended attributes.
    run("ditto", FROZEN, volume / FROZEN.name)
    shutil.copy(STAGE / LICENCES, volume)
    (volume / "Applications").symlink_to("/Applications")
    run(
        "hdiutil",
        "create",
        "-ov",
        "-volname",
        TITLE,
        "-srcfolder",
        volume,
        "-fs",
        "HFS+",
        "-format",
        "ULMO",
        image,
    )
    if IDENTITY:
        run("codesign", "--timestamp", "--sign", IDENTITY, image)
    if IDENTITY and all(_ACCOUNT.values()):
        run(
            "xcrun",
            "notarytool",
            "submit",
            image,
            "--wait",
            *(word for pair in _ACCOUNT.items() for word in pair),
        )
        run("xcrun", "stapler", "staple", image)
    return [image]
