"""The match that is being played: who acts next, pause, refusals and tips."""

from collections.abc import Callable
from functools import partial

from dropcard_tk.controller import routes
from dropcard_tk.controller.awards import Awards
from dropcard_tk.controller.live_match import LiveMatch, RefusedError
from dropcard_tk.controller.session_parts import SessionParts
from dropcard_tk.controller.table.base import AutoMove, Display, Table
from dropcard_tk.controller.table.mood import Mood
from dropcard_tk.controller.table.steps import Step, steps_of
from dropcard_tk.controller.table.summary import TableView, view_of
from dropcard_tk.controller.table.timing import (
    READING_SECONDS,
    pause_before_acting,
)
from dropcard_tk.controller.transition import Transition
from dropcard_tk.engine.actions import Action, Choose
from dropcard_tk.engine.cards import Card
from dropcard_tk.engine.cast import uncrowned
from dropcard_tk.engine.legality import legal_actions
from dropcard_tk.engine.match import Position
from dropcard_tk.engine.observation import Phase
from dropcard_tk.text import _
from dropcard_tk.text.prompts import Prompt, Tone, prompt_for
from dropcard_tk.text.refusals import explain_what_is_due
from dropcard_tk.text.tips import Tip, next_tip

_REACTION_SECONDS = 1.6
_MARKED_CHOICE_SECONDS = 0.25


class LiveTable(Table):
    """Each request names the revision that it was chosen on. A refused one returns the reason."""

    def __init__(self, match: LiveMatch, session: SessionParts) -> None:
        super().__init__(session)
        self.match = match
        self.is_paused = False
        self.marks: dict[int, Card] = {}  # by seat: the lost card to choose when its turn comes
        self.new_hats: dict[str, list[int]] = {}  # the seats that the match earned each for
        self._awards: Awards | None = None
        self._has_shown_podium = False
        self._choices_taken_back = 0

    @property
    def position(self) -> Position:
        return self.match.position

    @property
    def revision(self) -> int:
        return self.match.revision

    @property
    def needs_a_person(self) -> bool:
        return not self.match.acts_by_itself

    @property
    def people(self) -> list[int]:
        players = self.position.setup.players
        return [seat for seat, player in enumerate(players) if not player.is_robot]

    @property
    def has_robots(self) -> bool:
        return len(self.people) < len(self.position.wins)

    @property
    def tip(self) -> Tip | None:
        settings = self._session.settings
        if settings.tips and self.needs_a_person and self.people:
            return next_tip(self.position, settings.tips_seen)
        return None

    @property
    def prompt(self) -> Prompt:
        if self.is_paused and not self.needs_a_person:
            return Prompt(_("Paused."))
        if self.remark:
            return self.remark
        if tip := self.tip:
            return Prompt(tip.text, Tone.TIP)
        return prompt_for(self.position)

    def view_for(self, seat: int | None) -> TableView:
        """What that seat's phone gets: no tip, no remark, and nothing of a showing."""
        step = self.step
        if step and step.counted:
            return step.view.saying(_("Look at the big screen!") if step.faces else _("Counting…"))
        if step:
            return step.view
        is_watching = seat != self.position.seen.to_play
        return view_of(self.position, prompt_for(self.position, watching=is_watching))

    def may_mark(self, seat: int) -> bool:
        return self.position.seen.lost[seat] is None

    def mark(self, seat: int, card: Card | None) -> None:
        """The record stays in seat order, since the card is chosen only on that seat's turn."""
        self.marks = {other: marked for other, marked in self.marks.items() if other != seat}
        if card:
            self.marks[seat] = card
        self._schedule()

    def react(self, seat: int, mood: Mood) -> None:
        self._set_reaction(seat, mood)
        self._session.clock.call_later(_REACTION_SECONDS, lambda: self._set_reaction(seat, None))

    def act(self, seat: int, revision: int, action: Action) -> str | None:
        return self._request(revision, lambda: self.match.act(seat, revision, action))

    def act_at_random(self, seat: int, revision: int) -> str | None:
        if actions := legal_actions(self.position.seen):
            action = self.match.position_rng(self._choices_taken_back).choice(actions)
            return self.act(seat, revision, action)
        return self.refuse(explain_what_is_due(self.position.seen.phase))

    def deal(self, revision: int) -> str | None:
        """Ask the dealer for the shuffle, or the next round, that is due."""
        return self._request(revision, self._deal)

    def keep_cards(self, revision: int) -> str | None:
        return self._request(revision, self.match.keep_cards)

    def take_back(self, revision: int) -> str | None:
        refusal = self._request(revision, self.match.take_back, dismisses_tip=False)
        if refusal is None:
            self._choices_taken_back += 1
        return refusal

    def show_podium(self) -> None:
        self._has_shown_podium = True
        self._session.guard.hold_result()
        self.new_hats = self._awards.new_hats() if self._awards else {}
        self._follow_people()
        assert self.display
        self.display.navigation.show(routes.PODIUM)

    def toggle_pause(self) -> None:
        self.is_paused = self.has_robots and not self.is_paused
        self._schedule()
        self._announce()

    def resume(self, display: Display) -> None:
        if self.step is None:  # In the middle of a count, a new hat would give the result away.
            self._follow_people()
        super().resume(display)

    def _follow_people(self) -> None:
        players = self.position.setup.players
        if self.match.finished:
            players = uncrowned(players)
        self.match.reseat(self._session.people.as_today(players, self.match.match_id))

    def _set_reaction(self, seat: int, mood: Mood | None) -> None:
        self.reactions.pop(seat, None)
        if mood is not None:
            self.reactions[seat] = mood
        if self.display:
            self.display.show_reactions()

    def _request(
        self, revision: int, change: Callable[[], Transition | None], dismisses_tip: bool = True
    ) -> str | None:
        if self.is_busy:
            return _("Wait for the last move to finish.")
        tip = self.tip
        try:
            self.match.check_revision(revision)
            transition = change()
        except RefusedError as refusal:
            return self.refuse(str(refusal))
        if dismisses_tip:
            self._dismiss(tip)
        self._show(transition)
        return None

    def _deal(self) -> Transition | None:
        position = self.position
        if position.seen.phase is Phase.SHUFFLE:
            return self.match.act_by_itself()
        if not _round_is_due(position):
            raise RefusedError(explain_what_is_due(position.seen.phase))
        self.match.next_round()
        return None

    def _show(self, transition: Transition | None) -> None:
        self.remark = None
        self.marks = {seat: card for seat, card in self.marks.items() if self.may_mark(seat)}
        if finished := self.match.finished:
            self._awards = Awards(finished, self._session)
            self._session.settings_store.check()
        super()._show(transition)

    def _steps_of(self, transition: Transition) -> list[Step]:
        """Someone who plays alone keeps nobody waiting."""
        is_alone = len(self.people) == 1
        return steps_of(transition, self._session.settings.showing_seconds, may_wait=is_alone)

    def _dismiss(self, tip: Tip | None) -> None:
        if tip:
            self._session.change_settings(tips_seen=self._session.settings.tips_seen | {tip.key})

    def _auto_move(self) -> AutoMove | None:
        if self.match.finished and not self._has_shown_podium:
            to_read = READING_SECONDS * (3 if self.match.missed_wins else 1)
            return AutoMove(to_read, self.show_podium)
        seen = self.position.seen
        marked = self.marks.get(seen.seat)
        if marked and marked not in seen.lost:
            choose = partial(self.act, seen.seat, self.revision, Choose(marked))
            return AutoMove(_MARKED_CHOICE_SECONDS, choose)
        if self.is_paused:
            return None
        pause = pause_before_acting(self.position, self._session.settings.speed)
        if self.match.acts_by_itself:
            return AutoMove(pause, lambda: self._show(self.match.act_by_itself()))
        if self._session.settings.auto_count and seen.phase is Phase.MOVE:
            move, *other_way = legal_actions(seen)
            if other_way:
                return None
            count = partial(self.act, seen.seat, self.revision, move)
            return AutoMove(READING_SECONDS if self.tip else pause, count)
        if _round_is_due(self.position) and not self.people:
            return AutoMove(pause, lambda: self._show(self._deal()))
        return None


def _round_is_due(position: Position) -> bool:
    return position.seen.phase is Phase.OVER and position.match_winner is None
