import pytest

from dropcard_tk.people.names import name_key
from dropcard_tk.text import in_language
from dropcard_tk.text.default_names import as_shown, in_english
from dropcard_tk.text.languages import LANGUAGES


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_default_name_is_one_player_however_it_is_shown(code):
    with in_language(LANGUAGES[code]):
        shown = as_shown("Player 10")
    assert in_english(shown) == "Player 10"
    assert name_key(shown) == name_key("Player 10")
    assert name_key(shown) == name_key("Player 10")


@pytest.mark.parametrize("name", ["Player One", "player 1", "Player 007", "Top Player 1"])
def test_a_typed_name_is_left_alone(name):
    with in_language(LANGUAGES["de"]):
        assert as_shown(name) == name
