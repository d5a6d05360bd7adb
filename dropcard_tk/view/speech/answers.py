"""Answers to the keys that ask about the table."""

from dropcard_tk.controller.table.base import Table
from dropcard_tk.controller.table.description import (
    describe_cards,
    describe_row_card,
    describe_seat,
    places_of,
)
from dropcard_tk.engine.actions import Move
from dropcard_tk.engine.match import Position
from dropcard_tk.engine.observation import Phase
from dropcard_tk.text import _, ngettext
from dropcard_tk.text.names import card_name, in_a_list
from dropcard_tk.text.prompts import describe_burnt


def answer(question: str, table: Table) -> str:
    position = table.view.position
    setup = position.setup
    burnt = position.seen.burnt
    searches = [describe_seat(position, seat) for seat in range(len(setup.players))]
    return {
        "turn": table.describe_turn(),
        "lost cards": " ".join(searches),
        "score": table.describe_score(),
        "row": _describe_row(position),
        "burnt": in_a_list([describe_burnt(len(burnt)), *map(card_name, burnt)]),
    }[question]


def _describe_row(position: Position) -> str:
    seen = position.seen
    cards = len(seen.row)
    if not cards:
        return _("The cards have not been shuffled yet.")
    parts = [ngettext("The row has {} card.", "The row has {} cards.", cards).format(cards)]
    places = places_of(position)
    empty = [place for place in range(1, places.dealt + 1) if place not in places.numbers]
    if empty:
        parts.append(_("Empty places: {}.").format(in_a_list(map(str, empty))))
    marked = [place for place in places.numbers if place in places.shown]
    if marked and seen.face_down:
        parts.append(_("Places that have been shown: {}.").format(in_a_list(map(str, marked))))
    if seen.phase is Phase.MOVE:
        sentence = _("Cards from the gap to the top: {above}. To the bottom: {below}.")
        parts.append(sentence.format(above=seen.room(Move.UP), below=seen.room(Move.DOWN)))
    face_up = {index: card for index, card in enumerate(seen.row) if card}
    if face_up and seen.rules.leaves_counted_up:
        parts.append(_("Face up, counting from the top:"))
        parts += [f"{index + 1}: {describe_row_card(position, index)}." for index in face_up]
    elif face_up:
        parts.append(describe_cards(position, face_up))
    return " ".join(parts)
