"""Two network namespaces of our own, joined by two cables and to nothing else."""

import shlex
import subprocess
from contextlib import ExitStack, contextmanager

NETWORKS = "192.168.77", "10.77.0"


@contextmanager
def two_machines():
    """Gives the commands that run a program on the host's machine, and on the phones'."""
    with ExitStack() as stack:
        host, _id = stack.enter_context(_namespace("unshare", "--map-root-user", "--net"))
        phones, phones_id = stack.enter_context(_namespace(*host, "unshare", "--net"))
        for n, network in enumerate(NETWORKS):
            _ip(host, f"link add eth{n} type veth peer name eth{n} netns {phones_id}")
            for number, machine in enumerate((host, phones), 1):
                _ip(machine, f"address add {network}.{number}/24 dev eth{n}")
                _ip(machine, f"link set eth{n} up")
        yield host, phones


def far_chromium(folder, machine):
    """A program that starts Chromium on that machine."""
    program = folder / "bin" / "far-chromium"
    program.write_text(f'#!/bin/sh\nexec {shlex.join(machine)} chromium "$@"\n')
    program.chmod(0o755)
    return program


@contextmanager
def _namespace(*unshare):
    """It lasts until its shell's input closes."""
    command = [*unshare, "sh", "-c", "echo made; read line"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        assert holder.stdout.readline() == b"made\n", "no network namespace could be made"
        enter = ["nsenter", f"--target={holder.pid}", "--user", "--net", "--preserve-credentials"]
        yield enter, holder.pid


def _ip(machine, arguments):
    subprocess.run([*machine, "ip", *arguments.split()], check=True)
