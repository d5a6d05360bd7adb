import re

import pytest

import translate
from dropcard_tk.controller.table.steps import Kind
from dropcard_tk.engine.rules import Rules
from dropcard_tk.storage.savegame import load
from dropcard_tk.text import _, language
from dropcard_tk.text.names import bidi_isolated
from dropcard_tk.text.prompts import Prompt, Tone
from dropcard_tk.view.table.controls import draw_sentence
from tests.support import LONG_NAMES, ROOT, run_dropcard, stacked, x11_only
from tests.view.tour import assert_nothing_is_clipped, tour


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
    scene, sources = app.window.blank_scene(), ("tips", "prompts", "refusals", "puzzle_words")
    for message in translate.read(code):
        places = [file for file, _line in message.locations]
        if any(file.endswith(f"{source}.py") for file in places for source in sources):
            sentence = message.string if isinstance(message.string, str) else message.string[-1]
            words = re.sub(r"{\w*}", bidi_isolated("Wilhelmina"), sentence)
            tone = Tone.TIP if "text/tips.py" in places else Tone.PLAIN
            draw_sentence(scene, app.screen.layout.sentence(2), Prompt(words, tone))
    assert len(scene.labels) > 60
    assert scene.cut_text == []


@pytest.mark.long
def test_no_screen_shows_english_in_russian(launch):
    app = launch(language="ru")
    proper = """Drop Card JSON json bad opened Ctrl Cmd Enter Esc Tab Page Up Down PgUp PgDn
        English Deutsch Espa ol Fran ais Portugu Wi-Fi Pip Bolt Rivet Vector"""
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
    assert app.screen.table.step.kind is Kind.SHOW
    assert _("Remember these cards!") in app.text
    app.finish_animation()
    assert app.root.title() == f"{_('Table')} - Drop Card" != "Table - Drop Card"
    assert app.window.placement.menu_bar.entrycget(0, "label") == "Spiel"
    assert '"down"' in app.session.matches.current.saver.autosave_path.read_text("utf-8")
    assert app.session.settings.language == "de"


def test_names_that_nobody_typed_follow_the_language(app):
    app.session.setup_form.rename(0, "Ana 2")
    app.click("language")
    app.click("ru")
    app.click("new")
    assert ("Ana 2" in app.text, "Игрок 2" in app.text) == (True, True)
    app.click("start")
    assert app.autosaved.setup.names == ("Ana 2", "Player 2")
    app.open(stacked("5D", names=("اللاعب 1", "Spieler 2")))
    assert app.text.startswith("Игрок 1 Игрок 2")


@x11_only
@pytest.mark.parametrize(("locale_name", "code"), [("it:fr_CA", "fr"), ("ja", "en"), ("", "es")])
def test_the_window_starts_in_the_desktops_language(launch, monkeypatch, locale_name, code):
    monkeypatch.setenv("LANGUAGE", locale_name)
    monkeypatch.setenv("LC_ALL", "es_MX.UTF-8")
    launch(language="")
    assert language().code == code


@x11_only
def test_with_no_font_it_says_so_in_english(screen, tmp_path):
    only_ours = f"<fontconfig><dir>{ROOT}/dropcard_tk/fonts</dir></fontconfig>"
    (config := tmp_path / "fonts.conf").write_text(only_ours, "utf-8")
    code = """
import os, pathlib
from tests.view.driver import Driver
app = Driver(pathlib.Path(os.environ["DROPCARD_HOME"]), language="zh_CN")
print(ascii(app.text))"""
    text = run_dropcard(code=code, env={"FONTCONFIG_FILE": str(config)}).stdout
    assert "New match" in text
    assert "no font for Chinese" in text
    assert "\\u4" not in text


def test_forms_are_mirrored_but_the_row_and_its_buttons_are_not(launch):
    app = launch(language="fa")
    app.click("settings")
    assert app.spot("back")[0] > app.spot("speed 0")[0] > app.spot("speed 1")[0]
    app.open(stacked("5D 9C 3H 8S 6H 2C", "draw", "down"))
    assert app.spot("up")[0] < app.spot("down")[0]


def test_the_console_is_english_unless_it_is_told_otherwise():
    save = ROOT / "tests/fixtures/save-v1.json"
    env = {"LANGUAGE": "ru", "PYTHONIOENCODING": "utf-8"}
    english, russian = (
        run_dropcard("--replay", save, *flag, env=env).stdout for flag in ((), ("--language", "ru"))
    )
    assert "Round 1" in english
    assert "Раунд 1" in russian
    assert load(save).match.setup.names[0] in russian
