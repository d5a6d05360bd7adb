import pytest

from dropcard_tk.view.drawing.graphemes import graphemes
from dropcard_tk.view.drawing.short_names import shortened
from tests.support import run_dropcard

WHOLE = {
    "accent": "e\u0308",
    "Thai": "น้ำ",
    "Hindi": "क्षि",
    "Korean": "\u1112\u1161\u11ab",
    "family": "👩\u200d👩\u200d👧",
    "flag": "🇳🇴",
    "flag with tags": "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f",
    "skin tone": "👍🏽",
    "skin tone and joiner": "👩🏽\u200d🚀",
    "lone surrogate": "\ud800",
}


@pytest.mark.parametrize("kind", WHOLE)
def test_what_reads_as_one_letter_stays_whole(kind):
    letter = WHOLE[kind]
    assert graphemes(f"a{letter}{letter}b") == ["a", letter, letter, "b"]
    assert shortened(letter * 6, 4) == letter * 3 + "…"


def test_the_launch_does_not_load_the_library(screen):
    code = """
import sys, tkinter
from dropcard_tk.cli import main
from dropcard_tk.view.drawing.graphemes import graphemes
tkinter.Tk.mainloop = lambda root: root.update()
main([])
print("grapheme" in sys.modules)
graphemes("Zoe")
print("grapheme" in sys.modules)"""
    assert run_dropcard(code=code).stdout.split() == ["False", "True"]
