"""The table in words, for those who cannot see it. A position holds no hidden card to give away."""

from collections.abc import Mapping

from dropcard_tk.engine.actions import Action, Draw, Move
from dropcard_tk.engine.cards import Card
from dropcard_tk.engine.legality import objection
from dropcard_tk.engine.match import Position
from dropcard_tk.engine.observation import Phase
from dropcard_tk.text import _, ngettext
from dropcard_tk.text.names import card_name, in_a_list
from dropcard_tk.text.narration import describe_goal, describe_score
from dropcard_tk.text.prompts import describe_burnt, describe_search, prompt_for
from dropcard_tk.view.controls.screen import Question
from dropcard_tk.view.table.fixed_row import dealt_places


def answer(question: Question, told: Position) -> str:
    match question:
        case Question.TURN:
            return prompt_for(told, watching=True).words
        case Question.LOST_CARDS:
            return " ".join(describe_search(told, seat) for seat in range(len(told.wins)))
        case Question.SCORE:
            score = _("Score so far: {score}.").format(
                score=describe_score(told.setup.names, told.wins)
            )
            return f"{score} {describe_goal(told.setup)}"
        case Question.ROW:
            return _describe_row(told)
        case Question.BURNT:
            return in_a_list(
                [describe_burnt(len(told.seen.burnt)), *map(card_name, told.seen.burnt)]
            )


def place_numbers(position: Position) -> list[int]:
    """Where cards are to be remembered, each keeps its number until the next shuffle."""
    if position.seen.rules.shows_counted:
        return [place + 1 for place in dealt_places(position).places]
    return list(range(1, len(position.seen.row) + 1))


def cards_at(position: Position, cards: Mapping[int, Card]) -> str:
    numbers, sentence = place_numbers(position), _("Place {place}: {card}.")
    return " ".join(sentence.format(place=numbers[p], card=card_name(c)) for p, c in cards.items())


def landing(position: Position, action: Action | None) -> str:
    """What the raised cards show to the eye, where that can matter."""
    seen = position.seen
    if not seen.rules.shows_counted or not isinstance(action, Draw | Move):
        return ""
    if objection(seen, action):
        return ""
    place = seen.target(action)
    if card := seen.row[place]:
        return cards_at(position, {place: card})
    return _("lands on place {}").format(place_numbers(position)[place])


def _describe_row(told: Position) -> str:
    seen, cards = told.seen, len(told.seen.row)
    if not cards:
        return _("The cards have not been shuffled yet.")
    parts = [ngettext("The row has {} card.", "The row has {} cards.", cards).format(cards)]
    if seen.rules.shows_counted:
        numbers = place_numbers(told)
        if empty := sorted(set(range(1, dealt_places(told).cards + 1)) - set(numbers)):
            parts.append(_("Empty places: {}.").format(in_a_list(map(str, empty))))
    if seen.phase is Phase.MOVE:
        sentence = _("Cards above the gap: {above}. Cards below it: {below}.")
        parts.append(sentence.format(above=seen.room(Move.UP), below=seen.room(Move.DOWN)))
    face_up = {place: card for place, card in enumerate(seen.row) if card}
    return " ".join([*parts, cards_at(told, face_up)]).strip()
