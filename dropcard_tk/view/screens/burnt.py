"""Every burnt card of the round, oldest first."""

from collections.abc import Sequence
from math import ceil

from dropcard_tk.engine.cards import Card
from dropcard_tk.text import _
from dropcard_tk.text.names import card_name, in_a_list
from dropcard_tk.text.prompts import describe_burnt
from dropcard_tk.view.controls.screen import App, Screen
from dropcard_tk.view.controls.widgets import Look, button, dialog_panel
from dropcard_tk.view.drawing import fire, theme
from dropcard_tk.view.drawing.scene import Scene

_ACROSS = 10
_CARD = 88
_PITCH_X = 98
_PITCH_Y = 134


class BurntDialog(Screen):
    is_dialog = True

    def __init__(self, app: App, burnt: Sequence[Card]) -> None:
        super().__init__(app)
        self._burnt = burnt

    @property
    def caption(self) -> str:
        return _("Burnt cards")

    def compose(self, scene: Scene) -> None:
        count = len(self._burnt)
        width = _PITCH_X * max(6, min(count, _ACROSS))
        height = 72 + _PITCH_Y * ceil(count / _ACROSS)
        inside = dialog_panel(scene, width, height)
        top = inside.strip(0, 52)
        scene.text(describe_burnt(count), top.part(6, 400), 28, theme.GOLD, bold=True, spoken=True)
        button(scene, "back", top.part(-150, 144), _("Close"), self.escape, Look.GOLD)
        scene.spoken.append(in_a_list(map(card_name, self._burnt)))
        for index, card in enumerate(self._burnt):
            line, column = divmod(index, _ACROSS)
            x = inside.x + _PITCH_X * (column + 0.5)
            y = inside.y + 72 + _PITCH_Y * (line + 0.5)
            picture = scene.card_picture(card, _CARD)
            scene.put(fire.scorched(picture, fire.SCORCH_STEPS), x, y)
