"""Print the figures for docs/performance.md. Run it with `tasks.py bench`."""

import subprocess
import sys
from importlib import import_module

PARTS = {
    "frames": "frames.run",
    "resources": "resources.run",
    "sound": "sound.run",
    "phones": "phones.run",
    "library": "library.run",
    "presses": "presses.run",
    "stars": "stars.run",
    "robots": "robots.run",
    "launch": "launch.run",
    "launch-wine": "launch.run_under_wine",
}


def main(names: list[str]) -> None:
    if unknown := [name for name in names if name not in PARTS]:
        sys.exit(f"There is no part {unknown[0]!r}. The parts are: {', '.join(PARTS)}.")
    if len(names) == 1:
        module, function = PARTS[names[0]].split(".")
        for line in getattr(import_module(f"benchmarks.{module}"), function)():
            print(line, flush=True)
        return
    # A process for each, so that one part's memory does not count against the next.
    for name in names or [name for name in PARTS if name != "launch-wine"]:
        subprocess.run([sys.executable, __file__, name], check=True)


if __name__ == "__main__":
    main(sys.argv[1:])
