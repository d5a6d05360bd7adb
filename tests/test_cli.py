import gc
import json
import os
import re
import signal
import subprocess
import sys
import tracemalloc

import pytest

from dropcard_tk import __version__
from dropcard_tk.cli import main
from dropcard_tk.engine.rules import Rules
from dropcard_tk.robots.simulation import Tally
from tests.support import AWKWARD_NAMES, ROOT, run_dropcard, stacked, write_save
from tests.touched_files import BROKEN, HARMLESS


def test_replay_tells_the_match(tmp_path, capsys):
    match = stacked("3D 9C 8C JR 2S", "draw", "down", "pick 4")
    assert main(["--replay", str(write_save(tmp_path / "a.json", match))]) == 0
    assert capsys.readouterr().out.splitlines() == [
        "Ana and Bo play Classic rules for one round.",
        "Round 1",
        "  Ana chose the ace of spades.",
        "  Bo chose the 2 of spades.",
        "  The cards were shuffled.",
        "  Ana drew the 3 of diamonds.",
        "  Down 3: the red joker.",
        "  A joker gives two picks.",
        "  Ana picked the 2 of spades.",
        "  Ana found Bo's lost card, the 2 of spades.",
        "  Bo wins the match!",
        "Final score: Ana: 0, Bo: 1.",
    ]


def test_replay_reads_every_good_file_and_names_every_bad_one(tmp_path, capsys):
    files = {**{name: data for name, (data, _) in BROKEN.items()}, **HARMLESS}
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    assert main(["--json", "--replay", *(str(tmp_path / name) for name in files)]) == 1
    out, err = capsys.readouterr()
    results = dict(zip(files, map(json.loads, out.splitlines()), strict=True))
    assert [results[name]["error"] for name in BROKEN] == err.splitlines()
    assert all(cause in results[name]["error"] for name, (_, cause) in BROKEN.items())
    assert all(results[name]["burnt"] == ["5D", "2C"] for name in HARMLESS)


def test_replay_prints_awkward_names_as_typed_but_nothing_that_steers(tmp_path, capsys):
    names = (*AWKWARD_NAMES, "a\u202eb\u2028c")
    match = stacked("", lost="AS 2S 3S 4S 5S 6S 7S", names=names)
    main(["--replay", str(write_save(tmp_path / "a.json", match)), str(tmp_path / "\x1b[2J")])
    out, err = capsys.readouterr()
    assert all(f"  {name} chose the" in out for name in AWKWARD_NAMES)
    assert not {"\u202e", "\u2028", "\u2068", "\x1b"} & set(out + err)


def test_replay_under_an_ascii_locale(tmp_path):
    path = write_save(tmp_path / "Игры é (2)" / "a.json", stacked("", names=("Zoë", "李明")))
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    result = run_dropcard("--replay", path, env={**ascii_only, "PYTHONIOENCODING": "ascii"})
    assert result.returncode == 0
    assert result.stderr == ""
    assert r"Zo\xeb and \u674e\u660e play" in result.stdout


@pytest.mark.parametrize(
    "arguments",
    [
        "--simulate 0",
        "--simulate x",
        "--simulate 5 --players 11",
        "--simulate 5 --levels easy,hard",
        "--simulate 5 --rules memory --levels easy",
        "--simulate 5 --rules memory --levels easy,wise",
        "--simulate 5 --rules memory --levels easy,hard --players 3",
        "--simulate 5 --replay a",
        "--replay",
        "--json",
        "--players 3",
        "--seed x",
        "--simulate 5 --rules hide --levels easy,hard",
        *(f"--puzzle {bad} --json" for bad in ("0", "61", "x", "2027-02-30", "20270101", "１")),
        "a b",
    ],
)
def test_bad_arguments_exit_with_2(arguments, capsys):
    assert main(arguments.split()) == 2
    (sentence,) = capsys.readouterr().err.splitlines()
    assert sentence.startswith("dropcard: error: ")


def test_version_and_help(capsys):
    assert main(["--version"]) == 0
    assert capsys.readouterr().out == f"Drop Card {__version__}\n"
    assert main(["--help"]) == 0
    flags = set(re.findall(r"--[a-z]+", capsys.readouterr().out))
    assert flags == set(re.findall(r"--[a-z]+", (ROOT / "docs/command-line.md").read_text("utf-8")))


def simulated(capsys, arguments):
    assert main(f"--simulate {arguments}".split()) == 0
    out, err = capsys.readouterr()
    assert err == ""
    return out


def test_simulate(capsys):
    arguments = "50 --rules memory --levels easy,hard,easy --seed 3 --json"
    result = json.loads(simulated(capsys, arguments))
    assert len(result["wins"]) == 3
    assert sum(result["wins"]) == 50
    assert sum(result["burnt"]) == 50
    assert json.loads(simulated(capsys, arguments)) == result
    assert re.search(r"(?s)Seat .* 0  AS .*Burnt .*###", simulated(capsys, "50"))


@pytest.mark.parametrize("puzzle_id", ["1", "2027-01-31", "0001-01-01", "9999-12-31"])
def test_a_puzzle_prints_without_a_display(puzzle_id):
    result = run_dropcard("--puzzle", puzzle_id, "--json", env={"DISPLAY": ""})
    puzzle = json.loads(result.stdout)
    assert list(puzzle) == ["row", "lost", "turns", "solution"]
    assert set(puzzle["lost"]) < set(puzzle["row"])
    assert puzzle["solution"][0][:4] == "draw"


def test_replay_tells_hide_and_seek(tmp_path, capsys):
    match = stacked("5D 9C 3H 8S 6H 2C", "draw", "down", lost="5D 2C 9H", rules=Rules.HIDE)
    main(["--replay", str(write_save(tmp_path / "a.json", match))])
    assert capsys.readouterr().out.splitlines()[-6:-1] == [
        "  Ana found their own lost card, the 5 of diamonds.",
        "  Down 5: the 2 of clubs.",
        "  Ana found Bo's lost card, the 2 of clubs.",
        "  Only Chidi's 9 of hearts is still hidden.",
        "  Chidi wins the match!",
    ]


def test_two_launches_deal_differently():
    one, other = (json.loads(run_dropcard("--simulate", 60, "--json").stdout) for _ in range(2))
    assert one["burnt"] != other["burnt"]


@pytest.mark.long
def test_simulation_memory_does_not_grow_with_the_rounds(capsys, monkeypatch):
    add = Tally.add

    def add_and_collect(tally, ending):
        add(tally, ending)
        if tally.rounds % 100 == 0:
            gc.collect()  # Python keeps freed tuples for reuse until a collection.

    def peak_over(rounds):
        gc.collect()
        tracemalloc.start()
        simulated(capsys, f"{rounds} --seed 1 --json")
        _held, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return peak

    simulated(capsys, "1500 --seed 1 --json")  # This fills the engine's tables of moves.
    monkeypatch.setattr(Tally, "add", add_and_collect)
    # Keeping each ending would take over 700,000 bytes.
    assert peak_over(1500) < peak_over(100) + 100_000


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_terminal_gets_a_progress_bar_and_a_clean_ctrl_c():
    reader, terminal = os.openpty()
    command = [sys.executable, "-m", "dropcard_tk", "--simulate", "99999999", "--json"]
    with subprocess.Popen(
        command,
        cwd=ROOT,
        stdout=subprocess.PIPE,
        stderr=terminal,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # as a shell leaves it
    ) as process:
        assert os.read(reader, 2) == b"\r["
        process.send_signal(signal.SIGINT)
        result = json.loads(process.stdout.read())
    said = os.read(reader, 4096)
    os.close(reader)
    os.close(terminal)
    assert process.returncode == 130
    assert b"Traceback" not in said
    assert 0 < result["rounds"] == sum(result["wins"])


def test_the_self_check_passes_and_can_fail(screen):
    assert run_dropcard("--self-check").stdout == f"Drop Card {__version__} is complete.\n"
    for part in ("SOUNDS", "IMAGES"):
        code = f"""
from dropcard_tk.view.drawing import resources
resources.{part} /= "gone"
import dropcard_tk.__main__"""
        result = run_dropcard("--self-check", code=code)
        assert result.returncode == 1
        assert result.stdout == ""
        assert result.stderr.count("\n") == 1
        assert "is damaged" in result.stderr


def test_a_missing_tk_gets_one_sentence():
    code = "import sys; sys.modules['tkinter'] = None; import dropcard_tk.__main__"
    result = run_dropcard(code=code)
    assert result.returncode == 1
    assert result.stderr.count("\n") == 1
    assert "python3-tk" in result.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="only X11 can lack a display")
def test_a_missing_display_gets_one_sentence():
    result = run_dropcard(env={"DISPLAY": ""})
    assert result.returncode == 1
    assert result.stderr.count("\n") == 1
    assert "cannot open a window" in result.stderr


def test_output_with_no_console_goes_to_a_dialog(monkeypatch):
    notices = []
    monkeypatch.setattr("dropcard_tk.view.shell.notice.show_notice", notices.append)
    monkeypatch.setattr("dropcard_tk.console.streams._attach_parent_console", lambda: None)
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert [main(["--help"]), main(["--replay", "absent"]), main(["--what"])] == [0, 1, 2]
    assert [notice[:11] for notice in notices] == ["usage: drop", "Cannot open", "dropcard: e"]
