"""The systems' sound players share no volume option, so a quieter sound is a quieter file."""

import wave
from array import array
from pathlib import Path
from tempfile import TemporaryDirectory

from dropcard_tk.view.drawing.resources import SOUNDS

FULL_VOLUME = 100


class QuietCopies:
    def __init__(self) -> None:
        self._folder: TemporaryDirectory[str] | None = None

    def file_for(self, name: str, volume: int) -> Path:
        """Raises `OSError`."""
        original = SOUNDS / f"{name}.wav"
        if volume == FULL_VOLUME:
            return original
        self._folder = self._folder or TemporaryDirectory("-dropcard", ignore_cleanup_errors=True)
        copy = Path(self._folder.name, f"{name}-{volume}.wav")
        if not copy.exists():
            with wave.open(str(original)) as loud, wave.open(str(copy), "wb") as quiet:
                samples = array("h", loud.readframes(loud.getnframes()))
                quiet.setparams(loud.getparams())
                quiet.writeframes(array("h", (s * volume // FULL_VOLUME for s in samples)))
        return copy

    def close(self) -> None:
        if self._folder:
            self._folder.cleanup()
