"""The table, for playing."""

from __future__ import annotations

from functools import partial
from random import Random
from typing import TYPE_CHECKING

from dropcard_tk.controller.game import Game
from dropcard_tk.controller.input_guard import InputGuard
from dropcard_tk.controller.pacing import pause_before_acting
from dropcard_tk.controller.transition import Transition
from dropcard_tk.engine.actions import Action
from dropcard_tk.engine.legality import IllegalActionError, legal_actions
from dropcard_tk.engine.match import Position
from dropcard_tk.engine.observation import Phase
from dropcard_tk.text import _
from dropcard_tk.text.prompts import Prompt, prompt_for
from dropcard_tk.text.refusals import explain_refusal
from dropcard_tk.text.tips import Tip, next_tip
from dropcard_tk.view.scene import Scene
from dropcard_tk.view.table.pieces import Piece
from dropcard_tk.view.table.play_controls import PlayControls, pointed_at
from dropcard_tk.view.table.screen import TableScreen
from dropcard_tk.view.table.still import still
from dropcard_tk.view.table.tableau import Tableau

if TYPE_CHECKING:
    from dropcard_tk.view.navigator import Navigator


class PlayScreen(TableScreen):
    caption = _("Table")

    def __init__(self, navigator: Navigator, game: Game) -> None:
        self.game = game
        super().__init__(navigator)
        self.is_paused = False
        self.refusal: str | None = None
        self._guard = InputGuard(self.window.clock)

    @property
    def position(self) -> Position:
        return self.game.position

    @property
    def awaits_a_person(self) -> bool:
        return self.playback is None and not self.game.acts_by_itself

    @property
    def tip(self) -> Tip | None:
        settings = self.session.settings
        if settings.tips and self.awaits_a_person:
            return next_tip(self.position, settings.tips_seen)
        return None

    def prompt(self) -> Prompt:
        prompt = prompt_for(self.position)
        if self.is_paused and self.game.acts_by_itself:
            return prompt._replace(detail=_("Paused. Press Play to go on."))
        return prompt._replace(detail=self.refusal) if self.refusal else prompt

    def compose_controls(self, scene: Scene, tableau: Tableau) -> None:
        PlayControls(self, scene).draw(tableau)

    def still_pieces(self, scene: Scene) -> list[Piece]:
        seen = self.position.seen
        if not self.awaits_a_person:
            return still(self.layout, seen)
        return still(
            self.layout, seen, pointed_at(seen, scene.hover), pointed_at(seen, scene.focus)
        )

    def default_focus(self) -> str | None:
        if not self.awaits_a_person:
            return "pause" if self.is_paused or self._has_only_computers else None
        seen = self.position.seen
        if seen.phase in (Phase.CHOOSE, Phase.PICK):
            return str(self.game.whim().choice(legal_actions(seen)))
        return str(actions[0]) if (actions := legal_actions(seen)) else "go on"

    def admits_press(self) -> bool:
        return self._guard.admits_press()

    def skip_animation(self) -> bool:
        if playback := self.playback:
            playback.hurry()
        return playback is not None

    def escape(self) -> None:
        self.focus = self.refusal = None

    def toggle_pause(self) -> None:
        self.is_paused = not self.is_paused
        if self.playback is None:
            self.at_rest()

    def act(self, action: Action) -> None:
        tip = self.tip
        try:
            transition = self.game.act(action)
        except IllegalActionError as error:
            self.refuse(explain_refusal(error))
        else:
            self._show(transition, tip)

    def act_at_random(self) -> None:
        self.act(Random().choice(legal_actions(self.position.seen)))

    def shuffle(self) -> None:
        self._show(self.game.act_by_itself(), None)

    def refuse(self, reason: str) -> None:
        self.refusal = reason

    def take_back(self) -> None:
        self.game.take_back()
        self._start_afresh()

    def next_round(self) -> None:
        self.dismiss(self.tip)
        self.game.next_round()
        self._start_afresh()

    def rematch(self) -> None:
        self.dismiss(self.tip)
        self.navigator.start_match(self.position.setup.rotated())

    def dismiss(self, tip: Tip | None) -> None:
        if tip:
            self.session.change_settings(tips_seen=self.session.settings.tips_seen | {tip.key})

    def at_rest(self) -> None:
        self.pause_timer.stop()
        position = self.position
        round_is_due = position.seen.phase is Phase.OVER and position.match_winner is None
        if not self.game.acts_by_itself:
            self._guard.table_changed()
        if not self.is_paused and (
            self.game.acts_by_itself or (round_is_due and self._has_only_computers)
        ):
            pause = pause_before_acting(position, self.session.settings.speed)
            self.pause_timer.start(pause, partial(self._go_on_by_itself, round_is_due))

    @property
    def _has_only_computers(self) -> bool:
        return all(player.computer for player in self.position.setup.players)

    def _go_on_by_itself(self, round_is_due: bool) -> None:
        if self.navigator.menus.is_open:
            self.at_rest()
        elif round_is_due:
            self.next_round()
            self.window.repaint()
        else:
            self._show(self.game.act_by_itself(), None)

    def _show(self, transition: Transition, tip: Tip | None) -> None:
        self.focus = self.refusal = None
        if not self.game.acts_by_itself:
            self._guard.table_changed(transition.passes_turn)
        self.dismiss(tip)
        self.animate(transition)

    def _start_afresh(self) -> None:
        self.focus = self.refusal = None
        self._guard.table_changed(turn_passed=True)
        self.at_rest()
