"""Works out what to say, from how each scene differs from the one before."""

from collections.abc import Iterator, Sequence

from dropcard_tk.engine.events import Event, Found, TurnedUp, Won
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
        self._events_told = 0

    def news(self, screen: Screen, scene: Scene) -> list[str]:
        """All but the highlight."""
        before = self._scene if screen is self._screen else None
        table = screen.table
        events = table.happened[self._events_told :] if table else []
        self._screen = screen
        self._scene = scene
        self._events_told = len(table.happened) if table else 0
        if before is None:
            self._focus = None
            return [screen.caption or "Drop Card", *scene.spoken]
        sentences = list(_typing(before, scene))
        if table:
            sentences += _narrate(events, table.position.setup.names, scene.settings.brief_speech)
        return sentences + [words for words in scene.spoken if words not in before.spoken]

    def highlight(self, scene: Scene) -> str | None:
        """If it has moved or changed. What a group of controls is about is said on entering it."""
        before = self._focus
        control = scene.find(scene.focus)
        self._focus = control
        if control is None:
            return None
        if before and before.key == control.key:
            is_being_typed = scene.text_box is not None
            if is_being_typed or _spoken_fields(before) == _spoken_fields(control):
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
    typed = new[start : len(new) - end]
    deleted = old[start : len(old) - end]
    if typed or (len(deleted) > 1 and len(new) == 1):  # a first letter may replace all the rest
        yield _spelt(typed or new)
    elif deleted:
        yield _("{letters} deleted").format(letters=_spelt(deleted))


def _letters_shared(one: str, other: str) -> int:
    for index, (letter, other_letter) in enumerate(zip(one, other, strict=False)):
        if letter != other_letter:
            return index
    return min(len(one), len(other))


def _spelt(letters: str) -> str:
    return _("space") if letters.isspace() else bidi_isolated(letters)


def _narrate(events: Sequence[Event], names: Sequence[str], is_brief: bool) -> Iterator[str]:
    """A find is left out, since the table's own sentence tells it."""
    for event in events:
        if is_brief and isinstance(event, TurnedUp):
            yield card_name(event.card)
        elif not isinstance(event, Won | Found):
            words = narrate(event, names)
            if words:
                yield words
