"""Works out what to say, from how each scene differs from the one before."""

from collections.abc import Iterator
from itertools import takewhile

from dropcard_tk.engine.events import Found, TurnedUp, Won
from dropcard_tk.engine.match import Position
from dropcard_tk.text import _
from dropcard_tk.text.names import bidi_isolated, card_name, in_a_list
from dropcard_tk.text.narration import narrate
from dropcard_tk.view.controls.screen import Screen
from dropcard_tk.view.drawing.control import Control, Role, State
from dropcard_tk.view.drawing.scene import Scene


class Announcer:
    """It reads the scene and the table's view, so it is never ahead of the screen."""

    def __init__(self) -> None:
        self._screen: Screen | None = None
        self._scene: Scene | None = None
        self._focus: Control | None = None
        self._position: Position | None = None

    def news(self, screen: Screen, scene: Scene) -> list[str]:
        """All but the highlight."""
        before = self._scene if screen is self._screen else None
        earlier, position = self._position, screen.table.view.position if screen.table else None
        self._screen, self._scene, self._position = screen, scene, position
        if before is None:
            self._focus = None
            return [screen.caption or "Drop Card", *scene.spoken]
        fresh = (words for words in scene.spoken if words not in before.spoken)
        return [
            *_typing(before, scene),
            *_events(earlier, position, scene.settings.brief_speech),
            *fresh,
        ]

    def highlight(self, scene: Scene) -> str | None:
        """If it has moved or changed. What a group of controls is about is said on entering it."""
        before, control = self._focus, scene.find(scene.focus)
        self._focus = control
        if control is None:
            return None
        is_same = before is not None and before.key == control.key
        if (
            before
            and is_same
            and (_spoken_fields(before) == _spoken_fields(control) or scene.text_box)
        ):
            return None
        topic = "" if before and before.topic == control.topic else control.topic
        states = {State.SELECTED: _("selected"), State.DISABLED: _("not available")}
        roles = {Role.TEXT_BOX: _("type to change it"), Role.SLIDER: _("slider")}
        role = "" if scene.settings.brief_speech else roles.get(control.role, _("button"))
        parts = topic, control.label, states.get(control.state), control.detail, role
        return in_a_list(filter(None, parts))


def _spoken_fields(control: Control) -> tuple[object, ...]:
    return control.topic, control.label, control.state, control.detail


def _typing(before: Scene, now: Scene) -> Iterator[str]:
    if not (before.text_box and now.text_box and before.text_box.key == now.text_box.key):
        return
    old, new = before.text_box.text, now.text_box.text
    start = _letters_shared(old, new)
    end = _letters_shared(old[start:][::-1], new[start:][::-1])
    typed, deleted = new[start : len(new) - end], old[start : len(old) - end]
    if typed or (len(deleted) > 1 and len(new) == 1):  # a first letter may replace all the rest
        yield _spelt(typed or new)
    elif deleted:
        yield _("{letters} deleted").format(letters=_spelt(deleted))


def _letters_shared(one: str, other: str) -> int:
    return sum(takewhile(bool, map(str.__eq__, one, other)))


def _spelt(letters: str) -> str:
    return _("space") if letters.isspace() else bidi_isolated(letters)


def _events(before: Position | None, now: Position | None, is_brief: bool) -> Iterator[str]:
    """A find is left out, since the table's own sentence tells it."""
    if before and now and before.round_number == now.round_number:
        for event in now.events[len(before.events) :]:
            if is_brief and isinstance(event, TurnedUp):
                yield card_name(event.card)
            elif not isinstance(event, Won | Found) and (words := narrate(event, now.setup.names)):
                yield words
