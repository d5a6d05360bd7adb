import pytest

from tests.support import x11_only


def paste(app, text):
    app.root.clipboard_clear()
    app.root.clipboard_append(text)
    app.tap("Mod-v")


@pytest.mark.parametrize("last", ["🦄", "👩‍👩‍👧", "🇳🇴", "e\u0308"], ids=ascii)
def test_backspace_removes_a_whole_emoji(app, last):
    app.click("new")
    app.click("name 0")
    app.type(f"Mia{last}{last}")
    for key in ("End", "BackSpace", "Left", "Delete", "x"):
        app.tap(key)
    assert app.session.setup_form.players[0].name == "Miax"


@pytest.mark.parametrize("text", ["Ana", "Ana\r\n"])
def test_pasting_replaces_the_selected_name(app, text):
    app.click("new")
    app.click("name 0")
    paste(app, text)
    assert app.session.setup_form.players[0].name == "Ana"


@pytest.mark.parametrize("text", ["👩\u200d" * 900, "x" * 41, " " * 100_000], ids=len)
def test_too_long_a_name_never_enters_the_box(app, text):
    app.click("new")
    app.click("name 0")
    paste(app, text)
    app.root.focus_get().insert(0, text)  # as an input method would
    assert app.root.focus_get().get() == "Player 1"
    assert "at most 40 characters" in app.text
    app.tap("x")
    assert "at most 40 characters" not in app.text


@x11_only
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
