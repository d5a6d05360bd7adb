"""The window in other languages."""

import re
import sys

import pytest

import translate
from dropcard_tk.engine.observation import Rules
from dropcard_tk.storage.savegame import load
from dropcard_tk.text import _, language
from dropcard_tk.text.names import bidi_isolated
from dropcard_tk.text.prompts import Prompt, Tone
from dropcard_tk.view.drawing.scripts import (
    in_drawing_order,
    unbreakable_pieces,
    with_direction_marks,
)
from dropcard_tk.view.table.surround import draw_sentence
from tests.support import LONG_NAMES, ROOT, run_dropcard, stacked
from tests.view.test_phones import phone_for
from tests.view.tour import assert_nothing_is_clipped, tour

on_x11 = pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the system does this")


@pytest.mark.long
@pytest.mark.parametrize("large_text", [False, True])
@pytest.mark.parametrize("code", translate.TRANSLATED)
def test_no_text_is_cut_on_any_screen(launch, code, large_text):
    app = launch(language=code, large_text=large_text)
    assert language().code == code
    for _screen in tour(app):
        assert_nothing_is_clipped(app)


@pytest.mark.long
@pytest.mark.parametrize("code", translate.TRANSLATED)
def test_all_that_the_table_can_say_fits_its_place(launch, code):
    app = launch(language=code)
    app.open(stacked(""))
    scene, sources = app.window.blank_scene(), ("tips", "prompts", "refusals", "puzzle_table")
    for message in translate.read(code):
        places = [file for file, _line in message.locations]
        if any(file.endswith(f"{source}.py") for file in places for source in sources):
            sentence = message.string if isinstance(message.string, str) else message.string[-1]
            words = re.sub(r"{\w*}", bidi_isolated("Wilhelmina"), sentence)
            tone = Tone.TIP if "text/tips.py" in places else Tone.PLAIN
            draw_sentence(scene, app.screen.layout.sentence, Prompt(words, tone))
    assert (len(scene.labels) > 60, scene.cut_text) == (True, [])


@pytest.mark.long
def test_no_screen_shows_english_in_russian(launch):
    app = launch(language="ru")
    proper = """Drop Card JSON json bad opened Ctrl Cmd Enter Esc Tab Page Up Down PgUp PgDn
        English Deutsch Espa ol Fran ais Portugu Pip Bolt Rivet Vector"""
    allowed = " ".join([proper, *LONG_NAMES, str(app.home)])
    for _screen in tour(app):
        if app.screen_name not in ("AboutScreen", "PhonesScreen"):  # licences, and a code
            words = re.findall("[A-Za-z]{2,}", app.text)
            assert [word for word in words if word not in allowed] == [], app.screen_name


def test_the_language_changes_in_mid_count_and_is_kept_but_the_save_is_not_translated(launch):
    app = launch()
    app.open(stacked("5D 9C 3H 8S 6H 2C", "draw", rules=Rules.MEMORY))
    app.click("down")
    app.tap("Mod-l")
    app.click("de")
    app.wait(1.5)
    assert (app.screen.playback.beat.is_rule, _("Remember these cards!") in app.text) == (
        True,
        True,
    )
    app.finish_animation()
    assert app.root.title() == f"{_('Table')} - Drop Card" != "Table - Drop Card"
    assert app.window.placement.menu_bar.entrycget(0, "label") == "Spiel"
    assert '"down"' in app.session.game.save_status.autosave_path.read_text("utf-8")
    assert app.session.settings.language == "de"


def test_names_that_nobody_typed_follow_the_language(app):
    app.session.setup_form.rename(0, "Ana 2")
    app.click("language")
    app.click("ru")
    assert [player.name for player in app.session.setup_form.players] == ["Ana 2", "Игрок 2"]


@on_x11
@pytest.mark.parametrize(("locale_name", "code"), [("it:fr_CA", "fr"), ("ja", "en"), ("", "es")])
def test_the_window_starts_in_the_desktops_language(launch, monkeypatch, locale_name, code):
    monkeypatch.setenv("LANGUAGE", locale_name)
    monkeypatch.setenv("LC_ALL", "es_MX.UTF-8")
    launch(language="")
    assert language().code == code


@on_x11
def test_with_no_font_it_says_so_in_english(screen, tmp_path):
    only_ours = f"<fontconfig><dir>{ROOT}/dropcard_tk/fonts</dir></fontconfig>"
    (config := tmp_path / "fonts.conf").write_text(only_ours, "utf-8")
    code = """
import os, pathlib
from tests.view.driver import Driver
app = Driver(pathlib.Path(os.environ["DROPCARD_HOME"]), language="zh_CN")
print(ascii(app.text))"""
    text = run_dropcard(code=code, env={"FONTCONFIG_FILE": str(config)}).stdout
    assert ("New game" in text, "no font for Chinese" in text, "\\u4" in text) == (
        True,
        True,
        False,
    )


def test_forms_are_mirrored_but_the_row_and_its_buttons_are_not(launch):
    app = launch(language="fa")
    app.click("settings")
    assert app.spot("back")[0] > app.spot("speed 0")[0] > app.spot("speed 1")[0]
    app.open(stacked("5D 9C 3H 8S 6H 2C", "draw", "down"))
    assert app.spot("up")[0] < app.spot("down")[0]


def test_latin_names_digits_and_brackets_keep_their_order_among_hebrew_letters():
    line = f"{bidi_isolated('Mia (2)!')} אב (10) /a/b גד."
    assert in_drawing_order(line, True) == ".דג /a/b (10) בא Mia (2)!"
    assert in_drawing_order(f"{bidi_isolated('א (ב)')} wins", False) == "(ב) א wins"
    assert with_direction_marks(f"{bidi_isolated('Mia')} א", True) == (
        "\u202b\u200f\u202aMia\u202c\u200f א\u202c"
    )


def test_chinese_breaks_between_characters_but_not_before_a_stop_or_within_a_name():
    pieces = unbreakable_pieces(f"{bidi_isolated('李 明')}抽到“10”了。 two words")
    assert pieces == [bidi_isolated("李 明"), "抽", "到", "“10”", "了。 ", "two ", "words"]


@on_x11
def test_a_persian_name_is_joined_and_runs_leftwards_while_it_is_typed(app):
    app.click("new")
    app.click("name 0")
    app.type("سارا")
    entry = app.root.focus_get()
    (cover,) = entry.winfo_children()
    text, cursor = cover.find_all()
    assert cover.itemcget(text, "text") == "\ufe8d\ufead\ufe8e\ufeb3"
    assert cover.coords(cursor)[0] < cover.coords(text)[0]
    app.tap("Right")
    assert entry.index("insert") == 3
    app.type("Sara")
    assert not cover.winfo_ismapped()


def test_each_phone_has_its_own_language_and_the_big_screen_keeps_its_own(app):
    app.open(stacked("5D"))
    app.navigator.phones.start()
    ana, bo = phone_for(app, "Ana", "it, ru;q=0.8"), phone_for(app, "Bo", "ja")
    assert re.fullmatch("Ana[^A-Za-z]+", ana.state["words"])
    assert bo.state["words"] == "Ana draws next."
    assert ana.request("GET", "/words.json")[1]["lang"] == "ru"
    assert not ana.act("up")[1]["error"].isascii()
    assert ana.act("draw")[0] == 200
    assert "And it is…" in app.text


def test_the_console_is_english_unless_it_is_told_otherwise():
    save = ROOT / "tests/fixtures/save-v1.json"
    env = {"LANGUAGE": "ru", "PYTHONIOENCODING": "utf-8"}
    english, russian = (
        run_dropcard("--replay", save, *flag, env=env).stdout for flag in ((), ("--language", "ru"))
    )
    assert ("Round 1" in english, "Раунд 1" in russian) == (True, True)
    assert load(save).match.setup.names[0] in russian
