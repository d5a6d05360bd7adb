"""Sound effects, played from a thread so that a stalled device can never hold up the game."""

import queue
import sys
import threading
import time
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from dropcard_tk.view.drawing.resources import child_env
from dropcard_tk.view.shell.volume import FULL_VOLUME, QuietCopies

if TYPE_CHECKING:
    from subprocess import Popen

MOST_PROCESSES = 3
_PLAYER_COMMANDS = (("afplay",), ("paplay",), ("pw-play",), ("aplay", "-q"))
_LONGEST_SOUND_SECONDS = 3.0


class Speaker:
    def __init__(self) -> None:
        self._requests: queue.Queue[tuple[str, int] | None] = queue.Queue(maxsize=2)
        self._thread: threading.Thread | None = None
        self._commands = list(_PLAYER_COMMANDS)
        self._playing: dict[Popen[bytes], tuple[float, tuple[str, ...]]] = {}
        self._is_closed = False

    def play(self, name: str, volume: int = FULL_VOLUME) -> None:
        if self._thread is None:
            self._thread = threading.Thread(target=self._serve, name="sound", daemon=True)
            self._thread.start()
        with suppress(queue.Full):  # drop the sound rather than play it late
            self._requests.put_nowait((name, volume))

    def close(self) -> None:
        self._is_closed = True
        with suppress(queue.Full):
            self._requests.put_nowait(None)
        if self._thread:
            self._thread.join(timeout=0.2)

    def _serve(self) -> None:
        with closing(QuietCopies()) as copies:
            while not self._is_closed:
                try:
                    request = self._requests.get(timeout=0.5 if self._playing else None)
                except queue.Empty:
                    request = None
                self._reap()
                if request and not self._is_closed:
                    with suppress(OSError):  # no room for a quiet copy
                        self._start(copies.file_for(*request))
            self._reap()

    def _start(self, sound: Path) -> None:
        if sys.platform == "win32":
            import winsound

            flags = winsound.SND_FILENAME | winsound.SND_ASYNC | winsound.SND_NODEFAULT
            with suppress(RuntimeError):
                winsound.PlaySound(str(sound), flags)
        else:
            from subprocess import DEVNULL, Popen

            while self._commands and len(self._playing) < MOST_PROCESSES:
                command, quiet = self._commands[0], DEVNULL
                try:
                    player = Popen(
                        [*command, sound], stdin=quiet, stdout=quiet, stderr=quiet, env=child_env()
                    )
                except OSError:
                    self._commands.pop(0)
                else:
                    self._playing[player] = time.monotonic(), command
                    return

    def _reap(self) -> None:
        for player, (started, command) in list(self._playing.items()):
            if self._is_closed or time.monotonic() - started > _LONGEST_SOUND_SECONDS:
                player.kill()
                player.wait()
            if (status := player.poll()) is not None:
                del self._playing[player]
                if status > 0 and command in self._commands[:-1]:  # let the next one try
                    self._commands.remove(command)
