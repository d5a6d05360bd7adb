"""Write the sounds in dropcard_tk/sounds/. Commit the result."""

import soundfile

from art.instruments import RATE
from art.score import all_sounds
from dropcard_tk.view.sound.names import file_of


def main() -> None:
    for name, samples in all_sounds().items():
        # FLAC loses nothing, and is a fraction of the size of WAV.
        soundfile.write(file_of(name), samples, RATE, "PCM_16", compression_level=1.0)


if __name__ == "__main__":
    main()
