"""Answers to the keys that ask about the table."""

from dropcard_tk.controller.table.base import Table
from dropcard_tk.controller.table.summary import describe_cards, describe_seat, places_of
from dropcard_tk.engine.actions import Move
from dropcard_tk.engine.match import Position
from dropcard_tk.engine.observation import Phase
from dropcard_tk.text import _, ngettext
from dropcard_tk.text.names import card_name, in_a_list
from dropcard_tk.text.narration import describe_goal, describe_score
from dropcard_tk.text.prompts import describe_burnt


def answer(question: str, table: Table) -> str:
    position = table.view.position
    setup, burnt = position.setup, position.seen.burnt
    score = _("Score so far: {score}.").format(score=describe_score(setup.names, position.wins))
    return {
        "turn": table.describe_turn(),
        "lost cards": " ".join(describe_seat(position, s) for s in range(len(setup.players))),
        "score": f"{score} {describe_goal(setup)}",
        "row": _describe_row(position),
        "burnt": in_a_list([describe_burnt(len(burnt)), *map(card_name, burnt)]),
    }[question]


def _describe_row(position: Position) -> str:
    seen, cards = position.seen, len(position.seen.row)
    if not cards:
        return _("The cards have not been shuffled yet.")
    parts = [ngettext("The row has {} card.", "The row has {} cards.", cards).format(cards)]
    dealt, numbers, _last_burnt, shown = places_of(position)
    if empty := sorted(set(range(1, dealt + 1)) - set(numbers)):
        parts.append(_("Empty places: {}.").format(in_a_list(map(str, empty))))
    if seen.face_down and (marked := sorted(shown.intersection(numbers))):
        parts.append(_("Places that have been shown: {}.").format(in_a_list(map(str, marked))))
    if seen.phase is Phase.MOVE:
        sentence = _("Cards from the gap to the top: {above}. To the bottom: {below}.")
        parts.append(sentence.format(above=seen.room(Move.UP), below=seen.room(Move.DOWN)))
    face_up = {place: card for place, card in enumerate(seen.row) if card}
    return " ".join([*parts, describe_cards(position, face_up)]).strip()
