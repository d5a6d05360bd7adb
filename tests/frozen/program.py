"""Runs a built executable. It needs nothing but Python, so it works on every system."""

import shutil
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor

from dropcard_tk.storage.savegame import load
from tests.support import bare
from tooling.checking import end_with_its_children, program_in

TIMEOUT_SECONDS = 60


def wait_until(condition, what):
    deadline = time.monotonic() + TIMEOUT_SECONDS
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.1)
    return result


class Program:
    def __init__(self, executable, folder, env, data, runner=(), spell=str):
        """`data` is where the game should keep its files, and `spell` writes a path its way."""
        self.folder, self.env, self.data, self.spell = folder, env, data, spell
        self.runner = list(runner)
        (folder / "first").mkdir()
        self.executable = folder / "first" / executable.name
        if executable.is_dir():
            shutil.copytree(executable, self.executable, symlinks=True)
        else:
            shutil.copy(executable, self.executable)
        self.process = None

    def move_executable(self):
        assert list(self.executable.parent.iterdir()) == [self.executable], "it left files"
        self.executable = (
            self.executable.parent.rename(self.folder / "moved") / self.executable.name
        )

    def command(self, *arguments):
        return [*self.runner, str(program_in(self.executable)), *arguments]

    def run(self, *arguments):
        command = self.command(*arguments)
        return subprocess.run(command, env=self.env, input=b"", capture_output=True, timeout=120)

    def spawn(self, command):
        self.process = subprocess.Popen(
            command,
            env=self.env,
            cwd=self.executable.parent,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            start_new_session=True,
        )

    def read_link(self):
        """The link that `--phones` prints. A program that prints none is ended."""
        with ThreadPoolExecutor(1) as pool:
            links = (line for line in self.process.stdout if line.startswith(b"http://"))
            try:
                return pool.submit(next, links).result(TIMEOUT_SECONDS).decode().strip()
            except TimeoutError:
                end_with_its_children(self.process)
                raise

    def wait_for_exit(self):
        self.process.communicate(timeout=TIMEOUT_SECONDS)
        return self.process.returncode

    def stop(self):
        if self.process:
            if self.process.poll() is None:
                end_with_its_children(self.process)
            with self.process:  # closes its pipes
                pass

    def assert_no_error_was_logged(self):
        assert not (log := self.data / "errors.log").exists(), log.read_text()

    def autosave(self):
        return max((self.data / "games").glob("*.json"), key=lambda path: path.stat().st_mtime_ns)

    def match(self):
        return bare(load(self.autosave()).match)
