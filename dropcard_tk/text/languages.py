"""The languages that the game has, and which of them a person asks for."""

from collections.abc import Iterable
from typing import NamedTuple


class Language(NamedTuple):
    code: str
    own_name: str
    english_name: str
    is_right_to_left: bool = False
    uses_card_font: bool = True  # whether the cards' own font has its script

    @property
    def tag(self) -> str:
        """The code as browsers and voices spell it, such as `pt-BR`."""
        return self.code.replace("_", "-")


ENGLISH = Language("en", "English", "English")
LANGUAGES = {
    language.code: language
    for language in (
        Language("de", "Deutsch", "German"),
        ENGLISH,
        Language("es", "Español", "Spanish"),
        Language("fr", "Français", "French"),
        Language("pt_BR", "Português", "Portuguese"),
        Language("ru", "Русский", "Russian"),
        Language("ar", "العربية", "Arabic", is_right_to_left=True, uses_card_font=False),
        Language("fa", "فارسی", "Persian", is_right_to_left=True, uses_card_font=False),
        Language("zh_CN", "简体中文", "Chinese", uses_card_font=False),
    )
}


def first_supported(preferences: Iterable[str]) -> Language | None:
    """Each preference is spelt as a desktop or a browser does: `pt_PT.UTF-8`, or `de-AT;q=0.8`."""
    by_stem = {_stem(code): language for code, language in LANGUAGES.items()}
    for stem in map(_stem, preferences):
        if stem in by_stem:
            return by_stem[stem]
    return None


def _stem(locale_name: str) -> str:
    underscored = locale_name.strip().translate(str.maketrans("-.@;", "____"))
    stem, _underscore, _details = underscored.partition("_")
    return stem.lower()
