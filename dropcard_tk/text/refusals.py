"""Why an action or a name is not allowed."""

from dropcard_tk.engine.actions import Choose, Draw, Move, Pick, Shuffle
from dropcard_tk.engine.legality import IllegalActionError, Reason
from dropcard_tk.engine.observation import Observation, Phase
from dropcard_tk.engine.players import LONGEST_NAME, NameProblem
from dropcard_tk.text import _
from dropcard_tk.text.names import about_card


def explain_refusal(error: IllegalActionError) -> str:
    seen = error.seen
    match error.reason, error.action:
        case Reason.CARD_TAKEN, Choose(card):
            return about_card(_("The {card} is already taken."), card)
        case Reason.DOES_NOT_FIT, Move() as move:
            return explain_misfit(seen, move)
        case Reason.WRONG_CARDS, Shuffle() as shuffle:
            return _explain_shuffle(seen, shuffle)
        case Reason.TOP_ONLY, Draw():
            return _("A turn starts from the top card.")
        case Reason.NO_SUCH_CARD, Pick():
            return _("The row has cards 1 to {last} only.").format(last=len(seen.row))
        case Reason.ALREADY_FACE_UP, Pick():
            return _("That joker is already face up.")
    return explain_what_is_due(seen.phase)


def explain_what_is_due(phase: Phase) -> str:
    return {
        Phase.CHOOSE: _("A lost card must be chosen first."),
        Phase.SHUFFLE: _("The cards must be shuffled first."),
        Phase.DRAW: _("A turn starts by drawing a card."),
        Phase.MOVE: _("Now count up or down."),
        Phase.PICK: _("A card must be picked first."),
        Phase.OVER: _("The round is over."),
    }[phase]


def explain_misfit(seen: Observation, move: Move) -> str:
    if move is Move.UP:
        sentence = _("There are too few cards towards the top to count {number} up.")
    else:
        sentence = _("There are too few cards towards the bottom to count {number} down.")
    return sentence.format(number=seen.number)


def _explain_shuffle(seen: Observation, shuffle: Shuffle) -> str:
    order = shuffle.order
    for card in order:
        if card in seen.burnt:
            return about_card(_("The shuffle brings back the burnt {card}."), card)
    for card in seen.unburnt:
        if order.count(card) > 1:
            return about_card(_("The shuffle has {the_card} twice."), card)
    missing = next(card for card in seen.unburnt if card not in order)
    return about_card(_("The shuffle leaves out {the_card}."), missing)


def explain_name_problem(problem: NameProblem) -> str:
    sentences = {
        NameProblem.BLANK: _("A name cannot be blank."),
        NameProblem.TOO_LONG: _("A name can have at most {longest} characters."),
        NameProblem.CONTROL_CHARACTER: _(
            "A name cannot hold a line break, or a hidden or broken sign."
        ),
        NameProblem.REPEATED: _("Another player already has this name."),
        NameProblem.DEFAULT: _("That is only the name of a seat. Type a name of your own."),
    }
    return sentences[problem].format(longest=LONGEST_NAME)
