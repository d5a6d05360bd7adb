import sys

from dropcard_tk.text.names import bidi_isolated
from dropcard_tk.view.drawing.scripts import (
    in_drawing_order,
    unbreakable_pieces,
    with_direction_marks,
)
from tests.support import stacked, x11_only


def test_names_in_other_scripts(app):
    names = ("سارا", "שרה", "李明", "Zoë", "Mia🦄")
    app.open(stacked("", lost="AS 2S 3S 4S 5S", names=names))
    app.click("log")
    # X11 draws left to right, so it needs the letters reversed and already joined.
    on_x11 = ("\ufe8d\ufead\ufe8e\ufeb3", "הרש", *names[2:])
    drawn = on_x11 if sys.platform == "linux" else names
    text = app.text.replace("\u200e", "")
    assert all(f"{name} is looking for the" in text for name in drawn)
    assert f"{drawn[0]}, draw the top card" in text


@x11_only
def test_latin_names_digits_and_brackets_keep_their_order_among_hebrew_letters():
    line = f"{bidi_isolated('Mia (2)!')} אב (10) /a/b גד."
    assert in_drawing_order(line, True) == ".דג /a/b (10) בא Mia (2)!"
    assert in_drawing_order(f"{bidi_isolated('א (ב)')} wins", False) == "(ב) א wins"


def test_other_systems_get_marks_that_keep_each_name_in_its_own_direction():
    assert with_direction_marks(f"{bidi_isolated('Mia')} א", True) == (
        "\u202b\u200f\u202aMia\u202c\u200f א\u202c"
    )


def test_chinese_breaks_between_characters_but_not_before_a_stop_or_within_a_name():
    pieces = unbreakable_pieces(f"{bidi_isolated('李 明')}抽到“10”了。 two words")
    assert pieces == [bidi_isolated("李 明"), "抽", "到", "“10”", "了。 ", "two ", "words"]
