"""Reading files that people have touched."""

import json
import tracemalloc
import unicodedata
from random import Random

import pytest

from dropcard_tk.engine.cast import ANIMALS, cast
from dropcard_tk.engine.match import new_match
from dropcard_tk.engine.players import Level
from dropcard_tk.engine.rules import Rules
from dropcard_tk.storage.errors import BadSaveError, LoadError
from dropcard_tk.storage.json_file import read_small_file
from dropcard_tk.storage.savegame import Save, encode, load
from tests.support import AWKWARD_NAMES, FIXTURES, ROOT, decode, random_match, setup_for
from tests.touched_files import BROKEN, HARMLESS, MATCH


@pytest.mark.parametrize("name", HARMLESS)
def test_a_harmless_change_reads_like_the_clean_file(name):
    assert decode(HARMLESS[name]).match == MATCH


@pytest.mark.parametrize("name", BROKEN)
def test_a_broken_file_gets_one_sentence_with_its_name_and_cause(name, tmp_path):
    data, cause = BROKEN[name]
    path = tmp_path / "game.json"
    path.write_bytes(data)
    with pytest.raises(LoadError) as refusal:
        load(path)
    assert str(refusal.value).startswith(f"Cannot open {path}: ")
    assert cause in str(refusal.value)
    assert str(refusal.value).isprintable()
    assert path.read_bytes() == data


def test_a_folder_or_a_missing_file_is_refused(tmp_path):
    with pytest.raises(LoadError, match="not a file"):
        load(tmp_path)
    with pytest.raises(LoadError, match=r"absent\.json"):
        load(tmp_path / "absent.json")


def test_a_100_mb_file_is_refused_without_being_read(tmp_path):
    path = tmp_path / "huge.json"
    with path.open("wb") as file:
        file.truncate(100_000_000)
    tracemalloc.start()
    with pytest.raises(LoadError, match="over 1 MiB"):
        load(path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 100_000


def test_a_file_that_grows_as_it_is_opened_is_read_whole_up_to_the_limit(tmp_path, monkeypatch):
    path = tmp_path / "growing.json"
    path.write_bytes(b"1")
    earlier = path.stat()
    path.write_bytes(b"12345")
    with monkeypatch.context() as patch:
        patch.setattr(type(path), "stat", lambda _path: earlier)
        assert read_small_file(path, largest=5) == b"12345"
        with pytest.raises(BadSaveError, match="it is over"):
            read_small_file(path, largest=4)


@pytest.mark.parametrize("wrong", ["pick 99", "choose ZZ", "jump", 7])
def test_a_wrong_action_is_named_wherever_it_stands(wrong):
    sound = encode(Save(random_match(3, setup_for(wins=2))))
    for number, actions in enumerate(json.loads(sound)["rounds"], 1):
        for position in range(1, len(actions) + 2):
            document = json.loads(sound)
            document["rounds"][number - 1].insert(position - 1, wrong)
            named = "must be text" if wrong == 7 else f'."{wrong}". is not possible'
            with pytest.raises(BadSaveError, match=f"round {number}, action {position} {named}"):
                decode(json.dumps(document).encode())


def test_a_huge_name_is_refused_before_any_costly_work(monkeypatch):
    normalised, normalise = [], unicodedata.normalize
    monkeypatch.setattr(
        unicodedata,
        "normalize",
        lambda form, text: normalised.append(text) or normalise(form, text),
    )
    huge = "a" + "\u0301\u0316" * 100_000  # marks out of order, which NFC must sort
    data = encode(Save(new_match(setup_for(("Ana", huge)))))
    with pytest.raises(BadSaveError, match=r"player 2 .* at most 40"):
        decode(data)
    assert normalised == ["Ana"]


def test_names_and_optional_keys_come_back_as_they_went():
    save = Save(random_match(1, setup_for(AWKWARD_NAMES)), "0123456789abcdef", "seed", 1.8e9 + 0.25)
    assert decode(encode(save)) == save


@pytest.mark.parametrize("odd", [None, "dragon", "FOX ", 7, ["fox"], "robot-easy-1", "é" * 999])
@pytest.mark.parametrize("place", [None, 0, -1, 99, "left", True])
def test_a_missing_unknown_or_repeated_character_or_place_is_replaced(odd, place):
    document = json.loads(encode(Save(MATCH)))
    document["players"][0] |= {"character": "fox", "place": 0}
    document["players"][1] |= {"character": odd, "place": place}
    one, other = cast(decode(json.dumps(document).encode()).match.setup.players)
    assert one.character == "fox"
    assert one.screen_order == 0
    assert other.screen_order == 1
    assert other.character in set(ANIMALS) - {"fox"}


def test_a_level_means_nothing_in_classic():
    match = new_match(setup_for(robots=[1]))
    assert decode(encode(Save(match)).replace(b"true", b'true, "level": "hard"')).match == match


def test_the_version_1_fixture_opens_whole_and_is_written_the_same():
    data = (ROOT / "tests" / "fixtures" / "save-v1.json").read_bytes()
    save = decode(data)
    assert save.match.setup.names == ("Zoë", "Mia🦄", "سارا")
    assert save.match.setup.players[1].level is Level.HARD
    assert save.match_id == "0123456789abcdef"
    assert save.seed == "fixture"
    assert len(save.match.record) == 2
    assert encode(save) == data


def test_the_version_2_fixture_opens_whole_and_is_written_the_same():
    data = (ROOT / "tests" / "fixtures" / "save-v2.json").read_bytes()
    save = decode(data)
    players = save.match.setup.players
    assert save.match.setup.rules == Rules.HIDE
    assert len(save.match.record) == 2
    assert [(p.character, p.screen_order) for p in players] == [
        ("owl", 1),
        ("robot-easy-3", 2),
        ("fox", 0),
    ]
    assert encode(save) == data


@pytest.mark.parametrize("rules", Rules)
def test_a_save_has_the_oldest_version_that_knows_its_rules_and_any_version_reads_any_rules(rules):
    match = random_match(1, setup_for(rules=rules))
    document = json.loads(encode(Save(match)))
    assert document["version"] == {Rules.HIDE: 2, Rules.HUNT: 3}.get(rules, 1)
    for version in (1, 2, 3):
        assert decode(json.dumps(document | {"version": version}).encode()).match == match


JUNK = [None, True, 0, -1, 2.5, 1e308, 10**30, "", "x", "\ud800", [], [[]], {}, {"name": 1}, "draw"]


def mutate_value(value, chance):
    if not isinstance(value, list | dict) or not value or chance.random() < 0.12:
        return chance.choice(JUNK)
    key = chance.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if chance.random() < 0.2:
        del value[key]
    else:
        value[key] = mutate_value(value[key], chance)
    return value


def mutate_bytes(data, chance):
    start = chance.randrange(len(data))
    end = start + chance.choice([0, 1, 1, 8, 200])
    insert = chance.choice(
        [b"", chance.randbytes(1), bytes([chance.choice(data)]), data[end:][:30]]
    )
    return data[:start] + insert + data[end:]


@pytest.mark.long
def test_fuzzed_saves_give_a_legal_match_or_our_own_error():
    chance, outcomes = Random(3), {"loaded": 0, "refused": 0}
    setups = [setup_for(rules=rules, wins=2, robots=[1]) for rules in Rules]
    saves = [encode(Save(random_match(s, setups[s % 2]), "id", "seed", 1.8e9)) for s in range(6)]
    for _ in range(4000):
        data = chance.choice(saves)
        if chance.random() < 0.5:
            data = mutate_bytes(data, chance)
        else:
            data = json.dumps(mutate_value(json.loads(data), chance)).encode()
        try:
            save = decode(data)
        except BadSaveError as error:
            outcomes["refused"] += str(error).isprintable()
        else:
            assert save.match.continues(new_match(save.match.setup))
            outcomes["loaded"] += decode(encode(save)).match.record == save.match.record
    assert sum(outcomes.values()) == 4000
    assert min(outcomes.values()) > 400


def test_the_version_3_fixture_opens_whole_and_is_written_the_same():
    save = load(path := FIXTURES / "save-v3.json")
    assert (save.match.setup.rules, save.match.wins) == (Rules.HUNT, (1, 1, 2))
    assert encode(save) == path.read_bytes()
