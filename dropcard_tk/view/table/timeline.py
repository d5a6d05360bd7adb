"""The beats of each kind of action."""

from dropcard_tk.controller.transition import Transition
from dropcard_tk.engine.events import Chose, Shuffled
from dropcard_tk.view.table.beat import Beat
from dropcard_tk.view.table.dealing import choosing_beats, shuffling_beats
from dropcard_tk.view.table.layout import Layout
from dropcard_tk.view.table.turning_up import TurningUp


def beats_for(transition: Transition, layout: Layout, showing_seconds: float) -> list[Beat]:
    first = transition.events[0]
    if isinstance(first, Chose):
        return list(choosing_beats(transition, layout))
    if isinstance(first, Shuffled):
        return list(shuffling_beats(transition, layout))
    return list(TurningUp(transition, layout, showing_seconds).beats())
