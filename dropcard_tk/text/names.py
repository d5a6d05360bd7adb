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
    return NAME_START + "".join(c for c in as_shown(name) if c not in _BIDI_CONTROLS) + NAME_END


def without_isolates(sentence: str) -> str:
    return sentence.replace(NAME_START, "").replace(NAME_END, "")


def listed(names: Iterable[str]) -> str:
    *others, result = map(bidi_isolated, names)
    patterns = conventions().lists
    kinds = ["2"] if len(others) == 1 else ["start", *["middle"] * (len(others) - 2), "end"]
    for name, kind in reversed(list(zip(others, kinds, strict=False))):
        pattern = patterns[kind]
        if language().code == "es" and _SOUNDS_LIKE_I.match(result):
            pattern = pattern.replace(" y ", " e ")
        result = pattern.format(name, result)
    return result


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
    return "".join(
        ascii(c)[1:-1]
        if c in _BIDI_CONTROLS or unicodedata.category(c) in ("Cc", "Cs", "Zl", "Zp")
        else c
        for c in untrusted
    )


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
    return f"{'ace' if card.number == 1 else card.number} of {card.suit.name.lower()}"


def animal_name(animal: str) -> str:
    return {
        **{"fox": _("Fox"), "bear": _("Bear"), "owl": _("Owl"), "frog": _("Frog")},
        **{"cat": _("Cat"), "dog": _("Dog"), "panda": _("Panda"), "rabbit": _("Rabbit")},
        **{"lion": _("Lion"), "penguin": _("Penguin"), "pig": _("Pig"), "koala": _("Koala")},
    }[animal]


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
