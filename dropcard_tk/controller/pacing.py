"""How fast things happen."""

from dropcard_tk.engine.legality import legal_actions
from dropcard_tk.engine.match import Position
from dropcard_tk.engine.observation import Phase
from dropcard_tk.storage.settings import Speed

_STRETCH = {Speed.RELAXED: 1.5, Speed.NORMAL: 1.0, Speed.FAST: 0.5, Speed.OFF: 0.0}
_THINKING = {Speed.RELAXED: 1.5, Speed.NORMAL: 1.0, Speed.FAST: 0.6, Speed.OFF: 1.0}
_PAUSE_SECONDS = {Phase.CHOOSE: 0.5, Phase.DRAW: 0.7, Phase.SHUFFLE: 1.2, Phase.OVER: 4.0}
_CHOICE_SECONDS, _NO_CHOICE_SECONDS, _UNANIMATED_SECONDS = 0.5, 0.25, 0.8
READING_SECONDS = 4.0  # for a tip, or another sentence that nobody was expecting
_USUAL_SHOWING, _CARDS_TO_FIND_THEM = 5, 4


def animation_stretch(speed: Speed) -> float:
    return _STRETCH[speed]


def pause_before_acting(position: Position, speed: Speed) -> float:
    """How long a still table waits for people to take it in."""
    seen = position.seen
    usual = _CHOICE_SECONDS if len(legal_actions(seen)) > 1 else _NO_CHOICE_SECONDS
    seconds = _PAUSE_SECONDS.get(seen.phase, usual) * _THINKING[speed]
    # With no animation, the pause is all the time there is to see what happened.
    return max(seconds, _UNANIMATED_SECONDS) if speed is Speed.OFF else seconds


def pause_before_finale(speed: Speed) -> float:
    return READING_SECONDS if speed is Speed.OFF else 1.2 * _THINKING[speed]


def showing_time(setting: float, cards: int) -> float:
    """The setting is the time for five cards. Part of any showing goes on finding the cards."""
    return setting * (cards + _CARDS_TO_FIND_THEM) / (_USUAL_SHOWING + _CARDS_TO_FIND_THEM)
