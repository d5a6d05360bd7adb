"""Bring each language's .po file into line with the source, and compile it to its .mo file."""

from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from dropcard_tk.engine.cards import DECK
from dropcard_tk.text import CATALOGUES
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


def _new_catalog(code: str) -> Catalog:
    comment = f"# Drop Card in {LANGUAGES[code].english_name}."
    nobody = {"msgid_bugs_address": " ", "last_translator": " ", "language_team": " "}
    return Catalog(code, None, comment, "Drop Card", "2", fuzzy=False, **nobody)


def main() -> None:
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
