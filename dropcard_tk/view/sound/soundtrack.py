"""What a table sounds like. Each function gives sounds that are played one after another."""

from collections.abc import Sequence

from dropcard_tk.controller.table.description import robot_beat_lone_person
from dropcard_tk.controller.table.steps import Kind, Step
from dropcard_tk.engine.match import Position
from dropcard_tk.engine.observation import Phase
from dropcard_tk.view.sound.names import count_sound, signature_of

_SOUND_OF_KIND = {
    Kind.CHOOSE: "card",
    Kind.GATHER: "card",
    Kind.SHUFFLE: "shuffle",
    Kind.DEAL: "card",
    Kind.SWEEP: "card",
    Kind.START_COUNT: "card",
    Kind.SHOW: "wait",
    Kind.HIDE: "card",
    Kind.SUSPENSE: "roll",
    Kind.FLIP: "flip",
    Kind.CAUGHT: "caught",
    Kind.DUEL: "duel",
    Kind.BURN: "burn",
    Kind.STUCK: "stuck",
    Kind.REVEAL: "shuffle",
}
_MOST_TELLING_FIRST = (Kind.WIN, Kind.STUCK, Kind.CARD, Kind.SHUFFLE, Kind.CHOOSE)


def sounds_of_step(step: Step) -> list[str]:
    """It knows only what the step shows, so nothing sounds different before the flip."""
    position = step.view.position
    if step.kind is Kind.COUNT:
        has_shown_a_lost_card = _newest_face_is_lost(step)
        return ["glimpse" if has_shown_a_lost_card else count_sound(step.counted)]
    if step.kind is Kind.CARD:
        return [_outcome(step)]
    if step.kind is Kind.WIN:
        assert position.seen.winner is not None
        is_celebrated = step.view.is_match_won and not robot_beat_lone_person(position)
        fanfare = "match-won" if is_celebrated else "star"
        return [fanfare, _signature(position, position.seen.winner)]
    return [_SOUND_OF_KIND[step.kind]] if step.kind in _SOUND_OF_KIND else []


def most_telling(skipped: Sequence[Step]) -> Step | None:
    """The one step that is still heard when several go by at once."""
    by_kind = {step.kind: step for step in skipped}
    return next((by_kind[kind] for kind in _MOST_TELLING_FIRST if kind in by_kind), None)


def sounds_at_rest(position: Position) -> list[str]:
    """A turn starts with the signature of whoever is to draw."""
    if position.seen.phase is not Phase.DRAW:
        return []
    signature = _signature(position, position.seen.seat)
    return ["match-point", signature] if position.opens_at_match_point else [signature]


def _newest_face_is_lost(step: Step) -> bool:
    faces = list(step.faces.values())
    return len(faces) == step.counted and faces[-1] in step.view.position.seen.lost


def _outcome(step: Step) -> str:
    card = step.view.turned[-1]
    seen = step.view.position.seen
    if any(seen.lost[seat] == card for seat in seen.hidden):
        return "lost-card"
    return "joker" if card.is_joker else "harmless"


def _signature(position: Position, seat: int) -> str:
    return signature_of(position.setup.players[seat].character)
