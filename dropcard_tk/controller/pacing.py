"""How fast things happen."""

from dropcard_tk.engine.match import Position
from dropcard_tk.engine.observation import Phase
from dropcard_tk.storage.settings import Speed

_STRETCH = {Speed.RELAXED: 1.5, Speed.NORMAL: 1.0, Speed.FAST: 0.5, Speed.OFF: 0.0}
_THINKING = {Speed.RELAXED: 1.5, Speed.NORMAL: 1.0, Speed.FAST: 0.6, Speed.OFF: 1.0}
_PAUSE_SECONDS = {Phase.CHOOSE: 0.6, Phase.DRAW: 1.1, Phase.SHUFFLE: 1.2, Phase.OVER: 4.0}


def animation_stretch(speed: Speed) -> float:
    return _STRETCH[speed]


def pause_before_acting(position: Position, speed: Speed) -> float:
    """How long a still table waits for people to take it in. Animation off does not hurry it."""
    return _PAUSE_SECONDS.get(position.seen.phase, 0.8) * _THINKING[speed]


def pause_before_finale(speed: Speed) -> float:
    """With no animation to show the win, people need longer to see how it came."""
    return 4.0 if speed is Speed.OFF else 1.2 * _THINKING[speed]
