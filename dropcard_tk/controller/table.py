"""Runs the game: who acts next, pause, refusals, tips, and the guard against hasty input."""

from collections.abc import Callable
from functools import partial

from dropcard_tk.controller.clock import Clock
from dropcard_tk.controller.game import Game, RefusedError
from dropcard_tk.controller.input_guard import InputGuard
from dropcard_tk.controller.paced_match import Due, PacedMatch
from dropcard_tk.controller.pacing import READING_SECONDS, pause_before_acting, pause_before_finale
from dropcard_tk.controller.session import Session
from dropcard_tk.controller.transition import Transition
from dropcard_tk.engine.actions import Action
from dropcard_tk.engine.legality import legal_actions
from dropcard_tk.engine.match import Position
from dropcard_tk.engine.observation import Phase
from dropcard_tk.text import _
from dropcard_tk.text.prompts import Prompt, Tone, prompt_for
from dropcard_tk.text.refusals import explain_what_is_due
from dropcard_tk.text.tips import Tip, next_tip


class Table(PacedMatch):
    """Each request names the revision that it was chosen on, and returns why not, if refused."""

    def __init__(
        self, game: Game, session: Session, clock: Clock, show_finale: Callable[[], None]
    ) -> None:
        self.game = game
        super().__init__(clock)
        self.is_paused = False
        self.guard = InputGuard(clock)
        self._session = session
        self._show_finale = show_finale
        self._has_celebrated = False
        self._choices_taken_back = 0

    @property
    def position(self) -> Position:
        return self.game.position

    @property
    def revision(self) -> int:
        return self.game.revision

    @property
    def needs_a_person(self) -> bool:
        return not self.game.acts_by_itself

    @property
    def has_computers(self) -> bool:
        return any(player.computer for player in self.position.setup.players)

    @property
    def has_people(self) -> bool:
        return not all(player.computer for player in self.position.setup.players)

    @property
    def may_cut_showing_short(self) -> bool:
        """Only where no other person would lose their look at the cards."""
        return sum(not player.computer for player in self.position.setup.players) <= 1

    @property
    def tip(self) -> Tip | None:
        settings = self._session.settings
        if settings.tips and self.needs_a_person and self.has_people:
            return next_tip(self.position, settings.tips_seen)
        return None

    @property
    def prompt(self) -> Prompt:
        if self.is_paused and not self.needs_a_person:
            return Prompt(_("Paused."))
        if self.remark:
            return self.remark
        return Prompt(tip.text, Tone.TIP) if (tip := self.tip) else prompt_for(self.position)

    def phone_at(self, seat: int) -> bool | None:
        """Whether that seat's phone is there. None if it has none."""
        player = self.position.setup.players[seat]
        return None if player.computer else self._session.phones.get(player.name.casefold())

    def act(self, seat: int, revision: int, action: Action) -> str | None:
        return self._request(revision, lambda: self.game.act(seat, revision, action))

    def act_at_random(self, seat: int, revision: int) -> str | None:
        if actions := legal_actions(self.position.seen):
            return self.act(
                seat, revision, self.game.position_rng(self._choices_taken_back).choice(actions)
            )
        return self.refuse(explain_what_is_due(self.position.seen.phase))

    def go_on(self, revision: int) -> str | None:
        """Ask the dealer for the shuffle, or the next round, that is due."""
        return self._request(revision, self._deal)

    def keep_cards(self, revision: int) -> str | None:
        return self._request(revision, self.game.keep_cards)

    def take_back(self, revision: int) -> str | None:
        refusal = self._request(revision, self.game.take_back, heeds_tip=False)
        self._choices_taken_back += refusal is None
        return refusal

    def celebrate(self) -> None:
        self._has_celebrated = True
        self._dismiss(self.tip)
        self._show_finale()

    def refuse(self, reason: str) -> str:
        self.say(Prompt(reason, Tone.REFUSAL))
        return reason

    def say(self, remark: Prompt | None) -> None:
        self.remark = remark
        self._announce()

    def toggle_pause(self) -> None:
        self.is_paused = self.has_computers and not self.is_paused
        self._schedule()
        self._announce()

    def resume(self) -> None:
        self.guard.table_changed()
        super().resume()

    def finish_telling(self) -> None:
        if self.needs_a_person:
            self.guard.table_changed()
        super().finish_telling()

    def _request(
        self, revision: int, change: Callable[[], Transition | None], heeds_tip: bool = True
    ) -> str | None:
        if self.telling:
            return _("Wait for the last move to finish.")
        tip = self.tip
        try:
            self.game.check_revision(revision)
            transition = change()
        except RefusedError as refusal:
            return self.refuse(str(refusal))
        self._dismiss(tip if heeds_tip else None)
        self._show(transition)
        return None

    def _deal(self) -> Transition | None:
        position = self.position
        if position.seen.phase is Phase.SHUFFLE:
            return self.game.act_by_itself()
        if not _round_is_due(position):
            raise RefusedError(explain_what_is_due(position.seen.phase))
        self.game.next_round()
        return None

    def _show(self, transition: Transition | None) -> None:
        self.remark = None
        if self.needs_a_person:
            self.guard.table_changed(transition is None or transition.passes_turn)
        if transition:
            self._tell(transition)
        else:
            self.finish_telling()

    def _dismiss(self, tip: Tip | None) -> None:
        if tip:
            self._session.change_settings(tips_seen=self._session.settings.tips_seen | {tip.key})

    def _due(self) -> Due | None:
        if self.game.finished and not self._has_celebrated:
            to_read = 2 * READING_SECONDS * bool(self.game.missed_wins)
            return Due(pause_before_finale(self._session.settings.speed) + to_read, self.celebrate)
        if self.is_paused:
            return None
        pause = pause_before_acting(self.position, self._session.settings.speed)
        if self.game.acts_by_itself:
            return Due(pause, lambda: self._show(self.game.act_by_itself()))
        seen = self.position.seen
        if self._session.settings.auto_count and seen.phase is Phase.MOVE:
            move, *other_way = legal_actions(seen)
            count = partial(self.act, seen.seat, self.revision, move)
            return None if other_way else Due(READING_SECONDS if self.tip else pause, count)
        if _round_is_due(self.position) and not self.has_people:
            return Due(pause, lambda: self._show(self._deal()))
        return None


def _round_is_due(position: Position) -> bool:
    return position.seen.phase is Phase.OVER and position.match_winner is None
