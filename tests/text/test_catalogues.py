"""The translations are whole, current and sound, and no sentence goes round them."""

import ast
import re
from functools import cache
from string import Formatter

import pytest

import translate
from dropcard_tk.engine.cards import DECK
from dropcard_tk.text import CATALOGUES, in_language
from dropcard_tk.text.languages import LANGUAGES, first_supported
from dropcard_tk.text.names import card_name, the_card
from tests.support import ROOT

template = cache(translate.template)
every_language = pytest.mark.parametrize("code", translate.TRANSLATED)


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def placeholders(text):
    return sorted(field[1:] for field in Formatter().parse(text) if field[1] is not None)


def faults_of(english, translated):
    """A plural form may spell its number out, as Arabic's one and two do, but the last may not."""
    wanted, *_others = map(placeholders, forms(english))
    *early, last = map(placeholders, forms(translated))
    if not all(forms(translated)):
        yield "it is not translated"
    elif last != wanted or any(
        len(set(wanted) ^ set(some)) > 1 or set(some) - set(wanted) for some in early
    ):
        yield "its placeholders differ"
    if re.fullmatch(r"(\w+,)+\w+", forms(english)[0]) and translated.count(",") != english.count(
        ","
    ):
        yield "its list has another length"


@every_language
def test_every_message_is_translated_and_none_is_stale(code):
    catalog = translate.read(code)
    ours, theirs = ({(m.context, m.id) for m in c if m.id} for c in (template(), catalog))
    assert ours == theirs, "run: python build/tasks.py words"
    assert [m.id for m in catalog if m.fuzzy] == []
    assert [(m.id, f) for m in catalog if m.id for f in faults_of(m.id, m.string)] == []
    compiled = (CATALOGUES / f"{code}.mo").read_bytes()
    assert compiled == translate.compiled(catalog), "run: python build/tasks.py words"


@pytest.mark.parametrize(
    ("english", "translated"),
    [
        ("{name} won", "{nom} a gagné"),
        ("{name} won", "gagné"),
        ("Won", ""),
        ("Mon,Tue", "lun"),
        (("{} card", "{} cards"), ("une carte", "des cartes")),
        (("{} card", "{} cards"), ("{n} carte", "{} cartes")),
    ],
)
def test_a_bad_translation_is_caught(english, translated):
    assert list(faults_of(english, translated))


@every_language
def test_no_two_cards_share_a_name(code):
    with in_language(LANGUAGES[code]):
        assert [len(set(map(name, DECK))) for name in (card_name, the_card)] == [42, 42]


def bare_sentences(source):
    """Texts that read as a sentence or a label, and are no docstring, error or message."""
    tree, excused = ast.parse(source), set()
    for node in ast.walk(tree):
        is_message = isinstance(node, ast.Call) and ast.unparse(node.func) in GETTEXT
        is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        if is_message or is_docstring:
            excused |= set(ast.walk(node))
    texts = (n.value for n in ast.walk(tree) if isinstance(n, ast.Constant) and n not in excused)
    return {t for t in texts if isinstance(t, str) and re.match(r"[A-Z][a-z]* [a-z]+\b", t)}


GETTEXT = "_", "ngettext", "pgettext"
# The console's own words, errors for programmers, the words of Tk's dialogs, and a missing font.
IN_ENGLISH = "cli.py", "console/", "engine/", "system_dialogs.py", "missing_font.py"
PYTHONS_OWN = {"Unterminated string"}


def test_no_sentence_bypasses_translation():
    assert bare_sentences('say("You win!"), say(_("You lose."))') == {"You win!"}
    files = (ROOT / "dropcard_tk").rglob("*.py")
    for file in (f for f in files if not any(part in f.as_posix() for part in IN_ENGLISH)):
        assert bare_sentences(file.read_text("utf-8")) <= PYTHONS_OWN, file


@pytest.mark.parametrize(
    ("preferences", "code"),
    [
        ("de_AT.UTF-8", "de"),
        ("pt-PT", "pt_BR"),
        ("zh-Hans-CN", "zh_CN"),
        ("it,FR;q=0.8,en;q=0.5", "fr"),
        ("en-GB,fa", "en"),
        ("C", None),
        ("", None),
    ],
)
def test_a_wish_finds_the_nearest_language(preferences, code):
    assert first_supported(preferences.split(",")) == LANGUAGES.get(code)
