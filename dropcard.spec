# One file on Linux and Windows, and an app bundle on macOS. Run it with `build/tasks.py exe`.
# PyInstaller defines these names before it runs a spec:
# ruff: noqa: F821
import gzip
import sys
from pathlib import Path

sys.path.insert(0, SPECPATH)
sys.path.insert(0, str(Path(SPECPATH, "build")))

from dropcard_tk.controller import routes
from dropcard_tk.text.languages import LANGUAGES
from tooling import ROOT, TaskError, notices, trimming, version, windows_resources

IS_WINDOWS, IS_MAC = sys.platform == "win32", sys.platform == "darwin"
IMAGES = ROOT / "images"
NOT_SHOWN = {"icon.png", "icon.ico", "FONT-LICENSE.txt"}
# Alternate: the app takes a save that is dropped on it, but does not claim every JSON file.
SAVED_GAME = {
    "CFBundleTypeName": "Drop Card match",
    "CFBundleTypeRole": "Editor",
    "LSHandlerRank": "Alternate",
    "LSItemContentTypes": ["public.json"],
}

# File by file, since PyInstaller reads a folder's path as a pattern, in which "[1]" means "1".
folders = (ROOT / "dropcard_tk" / name for name in ("sounds", "fonts", "phones/page"))
own_files = [file for folder in folders for file in folder.iterdir()]
own_files += (ROOT / "dropcard_tk" / "locale").glob("*.mo")
own_files.append(ROOT / "dropcard_tk" / "locale" / "cldr.json")
images = [file for file in IMAGES.rglob("*.*") if file.name not in NOT_SHOWN]
screens = [route.module for route in routes.ALL]  # They are imported by name.

analysis = Analysis(
    [str(ROOT / "dropcard_tk" / "__main__.py")],
    pathex=[str(ROOT)],
    datas=[
        *((str(file), str("dropcard_tk" / file.parent.relative_to(ROOT))) for file in images),
        *((str(file), str(file.parent.relative_to(ROOT))) for file in own_files),
    ],
    binaries=trimming.speech_libraries(),
    hiddenimports=[
        "PIL._tkinter_finder",
        "ctypes",
        "_cffi_backend",
        *screens,
        *trimming.SPEECH_IMPORTS,
    ],
    excludes=trimming.excluded_modules(),
    optimize=2,
)
binaries = [entry for entry in analysis.binaries if trimming.is_needed(entry[0])]
datas = [entry for entry in analysis.datas if trimming.is_needed(entry[0])]

notices_file = Path(workpath, "NOTICES.txt")
modules = ["PyInstaller", *(name for name, _source, _kind in analysis.pure)]  # for its bootloader
libraries = [Path(source) for _name, source, kind in binaries if kind != "SYMLINK"]
try:
    notices.write_notices(notices_file, modules, libraries)
except TaskError as error:
    sys.exit(str(error))
# Few people read them, so they stay compressed until somebody does.
packed_notices = Path(workpath, "NOTICES.txt.gz")
packed_notices.write_bytes(gzip.compress(notices_file.read_bytes(), mtime=0))
datas.append(("dropcard_tk/NOTICES.txt.gz", str(packed_notices), "DATA"))

program = PYZ(analysis.pure), analysis.scripts
if IS_MAC:
    launcher = EXE(*program, exclude_binaries=True, name="DropCard", console=False, upx=False)
    BUNDLE(
        COLLECT(launcher, binaries, datas, name="DropCard", upx=False),
        name="DropCard.app",
        icon=str(IMAGES / "icon.png"),
        bundle_identifier="game.dropcard",
        version=version(),
        info_plist={
            "CFBundleDisplayName": "Drop Card",
            # Without this list, macOS reports English to the game whatever the desktop's language.
            "CFBundleLocalizations": [language.tag for language in LANGUAGES.values()],
            "CFBundleDocumentTypes": [SAVED_GAME],
            "NSAppleEventsUsageDescription": "Drop Card asks VoiceOver to read the game aloud.",
            "NSHighResolutionCapable": True,
        },
    )
elif IS_WINDOWS:
    EXE(
        *program,
        binaries,
        datas,
        name="DropCard",
        console=False,
        upx=False,
        icon=str(IMAGES / "icon.ico"),
        version=windows_resources.version_resource(version()),
        manifest=windows_resources.MANIFEST,
    )
else:
    # Every launch unpacks the file, and compressed data would slow that for little gain.
    libraries_only = {"BINARY": True, "EXTENSION": True}
    EXE(*program, binaries, datas, cdict=libraries_only, name="DropCard", strip=True, upx=False)
