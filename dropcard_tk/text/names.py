"""Names of cards, levels and players, and how outside text is kept from doing harm."""

import re
import unicodedata
from collections.abc import Iterable

from dropcard_tk.engine.cards import RED_JOKER, Card
from dropcard_tk.engine.players import Level
from dropcard_tk.text import _, language, pgettext
from dropcard_tk.text.cldr import conventions
from dropcard_tk.text.default_names import as_shown

# Unicode's bidi isolates mark a name, so that a screen can shorten or reorder just that part.
NAME_START = "\u2068"
NAME_END = "\u2069"
_BIDI_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
_LONGEST_QUOTE = 30
# Spanish "y" becomes "e" before Isabel or Hilda, but not before Ian or Hiedra, which start as "y".
_SOUNDS_LIKE_I = re.compile(f"{NAME_START}h?(í|i(?![aeouáéóú]))", re.IGNORECASE)


def bidi_isolated(name: str) -> str:
    """A player's name, ready to go into a sentence."""
    plain = "".join(character for character in as_shown(name) if character not in _BIDI_CONTROLS)
    return NAME_START + plain + NAME_END


def without_isolates(sentence: str) -> str:
    return sentence.replace(NAME_START, "").replace(NAME_END, "")


def listed(names: Iterable[str]) -> str:
    """The list is built from its last name backwards, as CLDR's patterns nest that way."""
    *others, result = map(bidi_isolated, names)
    patterns = conventions().lists
    for index in reversed(range(len(others))):
        pattern = patterns[_kind_of_join(index, joins=len(others))]
        if language().code == "es" and _SOUNDS_LIKE_I.match(result):
            pattern = pattern.replace(" y ", " e ")
        result = pattern.format(others[index], result)
    return result


def _kind_of_join(index: int, joins: int) -> str:
    if joins == 1:
        return "2"
    if index == 0:
        return "start"
    return "end" if index == joins - 1 else "middle"


def capitalised(sentence: str) -> str:
    """A player's name at its start stays as they typed it, since it begins with an isolate."""
    start = len(sentence) - len(sentence.lstrip("¡¿"))
    return sentence[:start] + sentence[start : start + 1].upper() + sentence[start + 1 :]


def about_card(sentence: str, card: Card, **others: object) -> str:
    """Fill in `{card}` or `{the_card}`. In some languages, that is the sentence's first word."""
    return capitalised(sentence.format(card=card_name(card), the_card=the_card(card), **others))


def in_a_list(items: Iterable[str]) -> str:
    return pgettext("between the items of a list", ", ").join(items)


def printable(untrusted: str) -> str:
    """Text from a file or a path, with control characters written as escapes."""
    return "".join(map(_escaped_if_unsafe, untrusted))


def _escaped_if_unsafe(character: str) -> str:
    if character in _BIDI_CONTROLS or unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp"):
        return ascii(character).strip("'")
    return character


def quoted(untrusted: str) -> str:
    short = untrusted if len(untrusted) <= _LONGEST_QUOTE else untrusted[:_LONGEST_QUOTE] + "..."
    return f'"{printable(short)}"'


def card_name(card: Card) -> str:
    """The card's name with no article, and with no capital unless it always has one."""
    return pgettext("card", _english_name(card))


def the_card(card: Card) -> str:
    """The card's name as a verb's object, which has its own case or article in many languages."""
    english = f"the {_english_name(card)}"
    return pgettext("card as object", english)


def _english_name(card: Card) -> str:
    if card.suit is None:
        return "red joker" if card == RED_JOKER else "black joker"
    rank = "ace" if card.number == 1 else card.number
    return f"{rank} of {card.suit.name.lower()}"


def animal_name(animal: str) -> str:
    names = {
        "fox": _("Fox"),
        "bear": _("Bear"),
        "owl": _("Owl"),
        "frog": _("Frog"),
        "cat": _("Cat"),
        "dog": _("Dog"),
        "panda": _("Panda"),
        "rabbit": _("Rabbit"),
        "lion": _("Lion"),
        "penguin": _("Penguin"),
        "pig": _("Pig"),
        "koala": _("Koala"),
    }
    return names[animal]


def hat_name(hat: str) -> str:
    names = {
        "": _("No hat"),
        "propeller": _("Propeller cap"),
        "cowboy": _("Cowboy hat"),
        "chef": _("Chef's hat"),
        "straw": _("Sun hat"),
        "pirate": _("Pirate hat"),
        "top": _("Top hat"),
        "viking": _("Viking helmet"),
        "wizard": _("Wizard's hat"),
        "jester": _("Jester's cap"),
        "scholar": _("Scholar's cap"),
        "laurel": _("Laurel wreath"),
        "beret": _("Beret"),
        "flowers": _("Flower garland"),
        "detective": _("Detective's cap"),
        "firefighter": _("Fire helmet"),
        "captain": _("Captain's cap"),
    }
    return names[hat]


def level_name(level: Level) -> str:
    return {Level.EASY: _("Easy"), Level.MEDIUM: _("Medium"), Level.HARD: _("Hard")}[level]
