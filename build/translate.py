"""Bring each language's .po file into line with the source, compile it, and copy from CLDR."""

import json
from datetime import datetime
from io import BytesIO
from pathlib import Path

from babel.core import Locale, UnknownLocaleError, get_global
from babel.dates import format_skeleton
from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from dropcard_tk.engine.cards import DECK
from dropcard_tk.text import CATALOGUES
from dropcard_tk.text.cldr import CLDR_FILE, Conventions
from dropcard_tk.text.languages import ENGLISH, LANGUAGES
from dropcard_tk.text.names import card_name, the_card

TRANSLATED = [code for code in LANGUAGES if code != ENGLISH.code]


def template() -> Catalog:
    catalog = Catalog(project="Drop Card")
    found = extract_from_dir(
        CATALOGUES.parent, comment_tags=["Translators:"], strip_comment_tags=True
    )
    for file, _line, message, comments, context in found:
        if context not in ("card", "card as object"):
            place = Path(file).as_posix(), None
            catalog.add(message, locations=[place], auto_comments=comments, context=context)  # type: ignore[list-item]
    for context, name in (("card", card_name), ("card as object", the_card)):
        for card in DECK:
            catalog.add(name(card), context=context)
    return catalog


def read(code: str) -> Catalog:
    with (CATALOGUES / f"{code}.po").open("rb") as file:
        return read_po(file, abort_invalid=True)


def compiled(catalog: Catalog) -> bytes:
    write_mo(result := BytesIO(), catalog)
    return result.getvalue()


def from_cldr() -> bytes:
    """Only this much of CLDR is shipped, so the game itself needs no Babel."""
    first_weekdays = {
        region: day
        for region in sorted(Locale("en").territories)
        if region.isalpha() and (day := _first_weekday(region))
    }
    languages = {code: _conventions(code)._asdict() for code in LANGUAGES}
    document = {"languages": languages, "first_weekdays": first_weekdays}
    # The game orders right-to-left text itself, and not every font has the mark for it.
    return json.dumps(document, ensure_ascii=False, indent=1).replace("\u200f", "").encode() + b"\n"


def _conventions(code: str) -> Conventions:
    locale = Locale.parse("en_GB" if code == ENGLISH.code else code)  # as the game spells English
    weekdays = locale.days["stand-alone"]["abbreviated"]
    likeliest = Locale.parse(get_global("likely_subtags")[locale.language])
    return Conventions(
        dict(sorted(locale.list_patterns["standard"].items())),
        [_template("yMMMM", month, locale) for month in range(1, 13)],
        [_template("yMMMd", month, locale) for month in range(1, 13)],
        [weekdays[day] for day in range(7)],
        str(likeliest.territory),
    )


def _template(skeleton: str, month: int, locale: Locale) -> str:
    example = format_skeleton(skeleton, datetime(1999, month, 28), locale=locale)
    return example.replace("1999", "{year}").replace("28", "{day}").replace("\u202f", " ")


def _first_weekday(region: str) -> int:
    """Babel keeps the week with a locale, so this asks the region's likeliest one."""
    try:
        return Locale.parse(f"und_{region}").first_week_day
    except UnknownLocaleError:
        return 0


def _new_catalog(code: str) -> Catalog:
    comment = f"# Drop Card in {LANGUAGES[code].english_name}."
    nobody = {"msgid_bugs_address": " ", "last_translator": " ", "language_team": " "}
    return Catalog(code, None, comment, "Drop Card", "2", fuzzy=False, **nobody)


def main() -> None:
    CLDR_FILE.write_bytes(from_cldr())
    messages = template()
    for code in TRANSLATED:
        path = CATALOGUES / f"{code}.po"
        catalog = read(code) if path.exists() else _new_catalog(code)
        catalog.update(messages, no_fuzzy_matching=True, update_creation_date=False)
        with path.open("wb") as file:
            write_po(file, catalog, width=100, ignore_obsolete=True, include_lineno=False)
        path.with_suffix(".mo").write_bytes(compiled(read(code)))
        if missing := sum(not all(m.string) if m.pluralizable else not m.string for m in catalog):  # type: ignore[arg-type]
            print(f"{path.name} has {missing} messages to translate.")


if __name__ == "__main__":
    main()
