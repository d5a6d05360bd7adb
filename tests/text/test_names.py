import pytest

from dropcard_tk.engine.cards import CARDS
from dropcard_tk.storage.errors import mid_sentence
from dropcard_tk.text import _, in_language
from dropcard_tk.text.languages import LANGUAGES
from dropcard_tk.text.names import about_card, bidi_isolated, listed, without_isolates


@pytest.mark.parametrize(
    ("code", "names", "expected"),
    [
        ("en", "Ana", "Ana"),
        ("en", "Ana Bo Cy {0}", "Ana, Bo, Cy and {0}"),
        ("ar", "Zoë Pip Bo", "Zoë وPip وBo"),
        ("zh_CN", "Ana Bo Cy", "Ana、Bo和Cy"),
        ("es", "Ana Isabel", "Ana e Isabel"),
        ("es", "Ana Inés Hilda", "Ana, Inés e Hilda"),
        ("es", "Ana Íñigo", "Ana e Íñigo"),
        ("es", "Isabel Hiedra", "Isabel y Hiedra"),
    ],
)
def test_names_are_listed_by_each_languages_grammar(code, names, expected):
    with in_language(LANGUAGES[code]):
        assert without_isolates(listed(names.split())) == expected


@pytest.mark.parametrize(
    ("code", "message", "expected"),
    [
        ("ru", "Down {count}: the {card}.", "Вниз на 8: пиковый туз."),
        ("ru", "The {card}!", "Пиковый туз!"),
        ("es", "The {card}!", "¡As de picas!"),
        ("en", "{name} drew {the_card}.", "zoe drew the ace of spades."),
    ],
)
def test_a_card_has_a_capital_only_at_a_sentences_start(code, message, expected):
    with in_language(LANGUAGES[code]):
        sentence = about_card(_(message), CARDS["AS"], count=8, name=bidi_isolated("zoe"))
    assert without_isolates(sentence) == expected


@pytest.mark.parametrize("code", ["es", "fr", "pt_BR", "ru"])
def test_a_reason_after_a_colon_has_no_capital(code):
    with in_language(LANGUAGES[code]):
        assert mid_sentence(_("The round is over."))[0].islower()
