"""The match that is being played: who acts next, pause, refusals and tips."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from dropcard_tk.controller import routes
from dropcard_tk.controller.match.live_match import LiveMatch, RefusedError
from dropcard_tk.controller.match.transition import Transition
from dropcard_tk.controller.people.awards import Awards
from dropcard_tk.controller.people.editor import PeopleEditor
from dropcard_tk.controller.table.base import AutoMove, Display, Table
from dropcard_tk.controller.table.description import TableView, view_of
from dropcard_tk.controller.table.mood import Mood
from dropcard_tk.controller.table.pacing import Pacing
from dropcard_tk.controller.table.steps import Kind, Step, steps_of
from dropcard_tk.controller.table.timing import (
    READING_SECONDS,
    pause_before_acting,
)
from dropcard_tk.engine.actions import Action, Pick
from dropcard_tk.engine.cards import Card
from dropcard_tk.engine.match import Position
from dropcard_tk.engine.observation import Phase
from dropcard_tk.people.hats import uncrowned
from dropcard_tk.text import _, ngettext
from dropcard_tk.text.prompts import Prompt, Tone, prompt_for
from dropcard_tk.text.refusals import explain_what_is_due
from dropcard_tk.text.tips import Tip, next_tip

_REACTION_SECONDS = 1.6
_TAKE_BACK_SECONDS = 4.0  # after the last lost card is chosen, unless someone presses Shuffle
_WISH_SECONDS = 0.25  # before a choice or a shuffle that has already been asked for


class Afterword(NamedTuple):
    """What a round's result tells of how it might have gone."""

    title: str
    words: str
    seat: int


class LiveTable(Table):
    """Each request names the revision that it was chosen on. A refused one returns the reason."""

    def __init__(
        self, match: LiveMatch, pacing: Pacing, people: PeopleEditor, awards: Awards
    ) -> None:
        super().__init__(pacing)
        self.match = match
        self.is_paused = False
        self.holds = match.holds
        self._people = people
        self._awards = awards
        self.has_shown_podium = False
        self._choices_taken_back = 0

    @property
    def position(self) -> Position:
        return self.match.position

    @property
    def revision(self) -> int:
        return self.match.revision

    @property
    def new_hats(self) -> dict[str, list[int]]:
        return self._awards.new_hats

    @property
    def needs_a_person(self) -> bool:
        if self._goes_on_by_itself or self.holds.due:
            return False
        return self.automatic_count is None or self.tip is not None

    @property
    def people(self) -> list[int]:
        players = self.position.setup.players
        return [seat for seat, player in enumerate(players) if not player.is_robot]

    @property
    def has_robots(self) -> bool:
        return len(self.people) < len(self.position.wins)

    @property
    def tip(self) -> Tip | None:
        settings = self._settings
        if settings.tips and self.people and not self._goes_on_by_itself and not self.holds.due:
            return next_tip(self.position, settings.tips_seen, settings.auto_count)
        return None

    @property
    def prompt(self) -> Prompt:
        if self.is_paused and not self.needs_a_person:
            return Prompt(_("Paused."))
        if self.remark:
            return self.remark
        if tip := self.tip:
            return Prompt(tip.text, Tone.TIP)
        return prompt_for(self.position, watching=not self.needs_a_person)

    @property
    def resting_view(self) -> TableView:
        return self._with_holds(super().resting_view)

    @property
    def afterword(self) -> Afterword | None:
        """A win that someone let slip is told rather than one that luck took from them."""
        if missed := self.match.missed_wins:
            title = ngettext("{} missed win", "{} missed wins", len(missed)).format(len(missed))
            return Afterword(title, missed[-1].words, missed[-1].seat)
        if self.match.finished:
            return None  # The trophy takes its place, and the podium tells the match's nearest.
        if miss := self.match.near_miss:
            return Afterword(_("So close!"), miss.words, miss.seat)
        return None

    def view_for(self, seat: int | None) -> TableView:
        """What that seat's phone gets: no tip, no remark, and nothing of a showing."""
        step = self.step
        if step and step.counted:
            is_showing = step.faces and self.position.setup.rules.shows_counted
            return step.view.saying(_("Look at the big screen!") if is_showing else _("Counting…"))
        if step:
            return step.view
        is_watching = seat != self.position.seen.to_play or not self.needs_a_person
        return view_of(self.position, prompt_for(self.position, watching=is_watching))

    def mark(self, seat: int, card: Card | None) -> None:
        self.holds.mark(seat, card)
        self._follow_holds()

    def ask_to_change(self, seat: int) -> None:
        self.holds.ask_to_change(seat)
        self._follow_holds()

    def forget_wishes(self, seat: int) -> None:
        self.holds.forget_wishes(seat)
        self._follow_holds()

    def react(self, seat: int, mood: Mood) -> None:
        self._set_reaction(seat, mood)
        self._clock.call_later(_REACTION_SECONDS, lambda: self._set_reaction(seat, None))

    def act(self, seat: int, revision: int, action: Action) -> str | None:
        return self._request(revision, lambda: self.match.act(seat, revision, action))

    def act_at_random(self, seat: int, revision: int) -> str | None:
        seen = self.position.seen
        actions = self.match.free_actions()
        if seen.phase is Phase.PICK and seat in seen.exposed and len(actions) > 1:
            actions.remove(Pick(seen.row.index(seen.lost[seat])))
        if actions:
            action = self.match.position_rng(self._choices_taken_back).choice(actions)
            return self.act(seat, revision, action)
        return self.refuse(explain_what_is_due(self.position.seen.phase))

    def deal(self, revision: int) -> str | None:
        """Ask the dealer for the shuffle that is due, or for the next round with the same cards."""
        return self._request(revision, self._deal)

    def change_cards(self, revision: int) -> str | None:
        """Start the next round with everyone choosing again."""
        return self._request(revision, self._start_next_round)

    def take_back(self, revision: int) -> str | None:
        refusal = self._request(revision, self.match.take_back, dismisses_tip=False)
        if refusal is None:
            self._choices_taken_back += 1
        return refusal

    def _show_podium(self) -> None:
        """It waits for the hats, for which all the saves must have been read."""

        def show() -> None:
            if self.display:
                self.has_shown_podium = True
                self._result_hold.start()
                self._awards.put_on()
                self.follow_people()
                self.display.navigation.show(routes.PODIUM)

        self._awards.when_given(show)

    def toggle_pause(self) -> None:
        self.is_paused = self.has_robots and not self.is_paused
        self._schedule()
        self._announce()

    def resume(self, display: Display) -> None:
        if self.step is None:  # An animation keeps the looks that it began with.
            self.follow_people()
        super().resume(display)

    @property
    def _goes_on_by_itself(self) -> bool:
        """Whether a robot or the dealer is next. Next round has already asked for its shuffle."""
        is_shuffle_due = self.position.seen.phase is Phase.SHUFFLE
        has_nothing_to_take_back = self.holds.is_keeping and self.match.last_chooser is None
        return self.match.acts_by_itself or (is_shuffle_due and has_nothing_to_take_back)

    def _follow_holds(self) -> None:
        self._schedule()
        self._announce()

    def _with_holds(self, view: TableView) -> TableView:
        """Until the deal, and after a result, the table shows who holds which card."""
        if self.position.seen.row and not self.match.next_round_is_due:
            return view
        return view._replace(holders=self.holds.holders, changing=self.holds.changing)

    def follow_people(self) -> None:
        players = self.position.setup.players
        if self.match.finished:
            players = uncrowned(players)
        self.match.reseat(self._people.as_today(players, self.match.match_id))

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
        if self.position.seen.phase is Phase.SHUFFLE:
            return self.match.act_by_itself()
        self._start_next_round()
        self.holds.is_keeping = bool(self.people)
        cards = self.holds.due
        return self.match.choose(cards) if cards else None

    def _start_next_round(self) -> None:
        if not self.match.next_round_is_due:
            raise RefusedError(explain_what_is_due(self.position.seen.phase))
        self.match.next_round()

    def _show(self, transition: Transition | None) -> None:
        self.remark = None
        if finished := self.match.finished:
            self._awards.give(finished)
            self._settings_store.check()
        super()._show(transition)

    def _steps_of(self, transition: Transition) -> list[Step]:
        """Someone who plays alone keeps nobody waiting."""
        is_alone = len(self.people) == 1
        steps = steps_of(transition, self._settings.showing_seconds, may_wait=is_alone)
        if steps[0].kind is Kind.CHOOSE:
            return [step._replace(view=self._with_holds(step.view)) for step in steps]
        return steps

    def _dismiss(self, tip: Tip | None) -> None:
        if tip:
            self._settings_store.set(tips_seen=self._settings.tips_seen | {tip.key})

    def _auto_move(self) -> AutoMove | None:
        if self.match.finished and not self.has_shown_podium:
            to_read = READING_SECONDS * (3 if self.match.missed_wins else 1)
            return AutoMove(to_read, self._show_podium)
        if cards := self.holds.due:
            return AutoMove(_WISH_SECONDS, lambda: self._show(self.match.choose(cards)))
        if self.is_paused:
            return None
        pause = pause_before_acting(self.position, self._settings.speed)
        if self._goes_on_by_itself:
            seconds = _WISH_SECONDS if self.holds.is_keeping else pause
            return AutoMove(seconds, lambda: self._show(self.match.act_by_itself()))
        if self.position.seen.phase is Phase.SHUFFLE:
            return AutoMove(_TAKE_BACK_SECONDS, partial(self.deal, self.revision))
        count = self.automatic_count
        if count and not self.tip:
            return AutoMove(pause, partial(self.act, self.position.seen.seat, self.revision, count))
        if self.match.next_round_is_due and not self.people:
            return AutoMove(pause, lambda: self._show(self._deal()))
        return None
