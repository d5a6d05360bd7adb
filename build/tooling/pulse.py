"""A PulseAudio server of our own with a null sink, and a recording of what is played to it."""

import json
import os
import subprocess
import time
from array import array
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from typing import IO

from tooling import TaskError

PROGRAMS = "pulseaudio", "parec"
RATE = 44_100
_FORMAT = f"format=s16le rate={RATE} channels=1"
_CHUNK_BYTES = 256
_START_SECONDS = 20


class Recording:
    def __init__(self, stream: IO[bytes]) -> None:
        self.samples = array("h")
        self.first_sound_at: float | None = None  # by `time.perf_counter`. Clear it to time another
        self.reader = Thread(target=self._read, args=(stream,))
        self.reader.start()

    def _read(self, stream: IO[bytes]) -> None:
        while len(chunk := stream.read(_CHUNK_BYTES)) == _CHUNK_BYTES:
            self.samples.frombytes(chunk)
            if self.first_sound_at is None and any(chunk):
                self.first_sound_at = time.perf_counter()


@contextmanager
def null_sink(socket: Path | None = None) -> Iterator[dict[str, str]]:
    """Gives the environment variables that send a program's sound there. It opens no port.

    With the `socket` of one that has stopped, it stands for that server restarted.
    """
    with TemporaryDirectory(prefix="pulse") as folder:
        socket = socket or Path(folder, "socket")
        modules = (
            # A rewind would drop the start of each new sound from the recording.
            f"module-null-sink {_FORMAT} norewinds=1",
            f"module-native-protocol-unix socket={socket} auth-anonymous=1",
        )
        command = ["pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no"]
        command.append("--disable-shm")  # Version 16 can abort when it records from shared memory.
        command += [f"--load={module}" for module in modules]
        env = {"PATH": os.environ["PATH"], "HOME": folder, "XDG_RUNTIME_DIR": folder}
        with subprocess.Popen(command, env=env, stderr=subprocess.DEVNULL) as server:
            try:
                deadline = time.monotonic() + _START_SECONDS
                while not socket.exists():
                    if server.poll() is not None or time.monotonic() > deadline:
                        raise TaskError("PulseAudio did not start.")
                    time.sleep(0.05)
                yield {"PULSE_SERVER": f"unix:{socket}"}
            finally:
                server.terminate()


@contextmanager
def recording(sink: Mapping[str, str]) -> Iterator[Recording]:
    options = [f"--{option}" for option in _FORMAT.split()]
    command = ["parec", "--device=null.monitor", "--latency-msec=10", *options]
    with subprocess.Popen(command, env={**os.environ, **sink}, stdout=subprocess.PIPE) as recorder:
        assert recorder.stdout
        recorded = Recording(recorder.stdout)
        try:
            # A sink that was idle takes up to two seconds to start.
            while not recorded.samples and recorder.poll() is None:
                time.sleep(0.05)
            yield recorded
        finally:
            recorder.terminate()
            recorded.reader.join()


def stream_buffers(sink: Mapping[str, str]) -> list[float]:
    """For each open stream, the milliseconds of sound that the server holds."""
    command = ["pactl", "--format=json", "list", "sink-inputs"]
    listed = subprocess.check_output(command, env={**os.environ, **sink})
    return [stream["buffer_latency_usec"] / 1000 for stream in json.loads(listed)]
