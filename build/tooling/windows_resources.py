"""What Windows reads from the executable itself: its version and its manifest."""

from typing import Any

# Without the DPI setting, Windows would draw the window small and then blur it larger.
MANIFEST = """<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<assembly xmlns="urn:schemas-microsoft-com:asm.v1" manifestVersion="1.0">
  <compatibility xmlns="urn:schemas-microsoft-com:compatibility.v1">
    <application><supportedOS Id="{8e0f7a12-bfb3-4fe8-b9a5-48fd50a15a9a}"/></application>
  </compatibility>
  <application xmlns="urn:schemas-microsoft-com:asm.v3">
    <windowsSettings>
      <dpiAware xmlns="http://schemas.microsoft.com/SMI/2005/WindowsSettings">true</dpiAware>
      <longPathAware xmlns="http://schemas.microsoft.com/SMI/2016/WindowsSettings">true</longPathAware>
    </windowsSettings>
  </application>
</assembly>
"""
_US_ENGLISH, _UNICODE = 0x0409, 0x04B0


def version_resource(version: str) -> Any:
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, version.split(".")), 0)
    strings = {
        "ProductName": "Drop Card",
        "FileDescription": "Drop Card",
        "ProductVersion": version,
        "FileVersion": version,
        "OriginalFilename": "DropCard.exe",
    }
    table = info.StringTable(
        f"{_US_ENGLISH:04X}{_UNICODE:04X}", [info.StringStruct(*pair) for pair in strings.items()]
    )
    translation = info.VarStruct("Translation", [_US_ENGLISH, _UNICODE])
    return info.VSVersionInfo(
        info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        [info.StringFileInfo([table]), info.VarFileInfo([translation])],
    )
