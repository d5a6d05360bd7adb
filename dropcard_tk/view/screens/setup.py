"""Who plays, as which characters, and by which rules."""

from functools import partial

from dropcard_tk.controller import routes
from dropcard_tk.controller.guests.big_screen import Subject
from dropcard_tk.controller.routes import PersonQuestion, link, telling_if_outdated
from dropcard_tk.controller.setup_form import RenameOffer
from dropcard_tk.controller.table.play_offers import setup_offers
from dropcard_tk.engine.match import MOST_WINS_NEEDED
from dropcard_tk.engine.rules import Rules
from dropcard_tk.people.casting import as_player
from dropcard_tk.people.person import Person
from dropcard_tk.people.scoreboard import Scoreboard
from dropcard_tk.text import _
from dropcard_tk.text.names import bidi_isolated, listed
from dropcard_tk.text.refusals import explain_name_problem
from dropcard_tk.view.controls.screen import App, Screen
from dropcard_tk.view.controls.widgets import button, heading, offer_button, stepper
from dropcard_tk.view.drawing import theme
from dropcard_tk.view.drawing.control import Control
from dropcard_tk.view.drawing.geometry import Box, action_bar, main_button
from dropcard_tk.view.drawing.portraits import outfit_of
from dropcard_tk.view.drawing.scene import Scene
from dropcard_tk.view.screens.parts.rules_choice import draw_rules_choice
from dropcard_tk.view.screens.parts.setup_seats import SetupSeats

_SEATS_HEIGHT = 414
_RULES_HEIGHT = 128
_REGULARS_HEIGHT = 48
_MOST_REGULARS = 6
_SLOTS_FOR_AN_OFFER = 3
_PITCH = 197


class SetupScreen(Screen):
    subject = Subject.SETUP

    def __init__(self, app: App) -> None:
        self._seats = SetupSeats(app)  # first, since it follows the focus
        super().__init__(app)
        self._form = app.session.setup_form
        self._people = app.session.people
        self._library = app.session.library(app.window.repaint)
        self._documents = app.documents
        self._last_match: dict[str, int] = {}  # by person's id: its number among all the matches

    @property
    def focus(self) -> str | None:
        return self._focus

    @focus.setter
    def focus(self, key: str | None) -> None:
        self._focus = key
        self._seats.show_tools_for(key)

    @property
    def shows_people(self) -> bool:
        return True

    @property
    def caption(self) -> str:
        return _("New match")

    def default_focus(self) -> str:
        return self._seats.typing_key or "start"

    def resume(self) -> None:
        self._people.check()
        self._library.read(then=self._catch_up)
        self._form.follow_people()

    def suspend(self) -> None:
        self._library.stop()

    def leave_top(self) -> None:
        self._seats.type_in(None)

    def keys_moved_focus(self) -> None:
        self._seats.follow_focus(self.focus)

    def press_enter_in_text(self) -> None:
        """The highlight stays among the names, so that no run of Enters can reach Start."""
        self.focus = self._seats.finish_name()
        self.app.window.pointer_has_focus = False

    def compose(self, scene: Scene) -> None:
        body = heading(scene, self.caption, self.escape)
        box = scene.page.inset(48).strip(32, 44).part(-250)
        show_phones = link(self.app, routes.PHONES)
        button(scene, "phones", box, _("Play with phones"), show_phones, icon="phone")
        scene.names = tuple(player.name for player in self._form.players)
        self._seats.compose(scene, body.strip(-body.height - 6, _SEATS_HEIGHT))
        if self._seats.typing_key is None:
            scene.spoken.append(listed(player.name for player in self._form.players))
        line = body.strip(_SEATS_HEIGHT, _REGULARS_HEIGHT)
        problem = self._seats.problem
        if problem:
            words = explain_name_problem(problem)
            scene.text(words, line, 22, theme.WARNING, bold=True, anchor="center", spoken=True)
        else:
            self._compose_people(scene, line)
        bar = action_bar(scene.bounds)
        start = main_button(scene.bounds)
        rules = Box(bar.x, bar.y - 12 - _RULES_HEIGHT, bar.width, _RULES_HEIGHT)
        with scene.about(_("Rules")):
            draw_rules_choice(scene, rules, self._form.rules, self._choose_rules)
        options = bar.part(0, start.x - 24 - bar.x)
        with scene.mirrored(options):
            self._compose_options(scene, options)
        with scene.mirrored(None):  # The main button stays put in every language.
            (offer,) = setup_offers(self._form, self._documents).buttons
            offer_button(scene, offer._replace(press=self._start), start)

    def _compose_people(self, scene: Scene, line: Box) -> None:
        """An offer to rename takes the room of half of the known people."""
        slots = _MOST_REGULARS
        offer = self._form.rename_offer if self._library.is_complete else None
        if offer:
            slots -= _SLOTS_FOR_AN_OFFER
            self._compose_rename_offer(scene, line.part(_PITCH * slots + 12), offer)
            line = line.part(0, _PITCH * slots)
        people = self._form.not_seated(self._recent_people())
        if not people or not self._form.has_room:
            return
        count = min(slots, len(people))
        boxes = line.middle(_PITCH * count, line.height).columns(count, 12)
        last = boxes.pop() if len(people) > count else None
        scene.names += tuple(person.name for person in people[:count])
        for index, box in enumerate(boxes):
            self._compose_regular(scene, f"regular {index}", box, people[index])
        if last:
            question = PersonQuestion(_("Who is playing?"), self._add)
            show = link(self.app, routes.PEOPLE, question, people)
            button(scene, "everyone", last, _("Everyone"), show, icon="menu")

    def _compose_regular(self, scene: Scene, key: str, box: Box, person: Person) -> None:
        label = _("Add {name}").format(name=bidi_isolated(person.name))
        scene.add(Control(key, box, partial(self._add, person), label))
        scene.focus_ring(key, box, box.height / 2)
        scene.panel(box, theme.GLASS, box.height / 2, theme.FAINT_LINE, 1)
        scene.face(outfit_of(as_player(person)), box.x + 24, box.centre[1], 42)
        scene.name(person.name, box.inset(0, 3).part(52, box.width - 88), 19, anchor="w")
        scene.glyph("plus", box.right - 22, box.centre[1], 18, theme.GOLD)

    def _compose_rename_offer(self, scene: Scene, box: Box, offer: RenameOffer) -> None:
        old = bidi_isolated(offer.person.name)
        new = bidi_isolated(offer.name)
        label = _("Same person? Rename {old} to {new}").format(old=old, new=new)
        button(scene, "rename", box, label, partial(self._rename, offer))
        if self._seats.typing_key is None:  # It would be read again after every letter.
            scene.spoken.append(label)

    def _catch_up(self) -> None:
        self._people.catch_up(self._library.matches)
        standings = Scoreboard(self._people.directory.people, self._library.matches).standings
        self._last_match = {standing.key: standing.last_match for standing in standings}

    def _recent_people(self) -> list[Person]:
        """The last to play first."""
        return sorted(self._people.known, key=lambda person: -self._last_match.get(person.id, 0))

    def _add(self, person: Person) -> None:
        self._seats.add_player(as_player(person))

    def _rename(self, offer: RenameOffer) -> None:
        with telling_if_outdated(self.app):
            self._form.accept_rename(offer, self._library.files)

    def _compose_options(self, scene: Scene, area: Box) -> None:
        form = self._form
        panel = area.part(0, 480)
        scene.panel(panel, radius=18)
        inside = panel.inset(16, 11)
        label = _("Wins needed")
        scene.text(label, inside.part(0, 140), 19, bold=True, lines=2)
        with scene.about(f"{label}: {form.wins_needed}"):
            limits = range(1, MOST_WINS_NEEDED + 1)
            stepper(
                scene, "wins", inside.part(146, 170), form.wins_needed, limits, form.set_wins_needed
            )
        tokens = inside.part(326)
        size = min(26, tokens.width / form.wins_needed)
        scene.coins(form.wins_needed, form.wins_needed, *tokens.centre, size)
        if form.suits_crowds_rules:
            words = _("With this many, Hunt gives everyone more to do.")
            note = area.part(panel.width + 20)
            scene.text(
                words, note, 19, theme.GOLD, bold=True, anchor="center", lines=2, spoken=True
            )

    def _choose_rules(self, rules: Rules) -> None:
        self._form.rules = rules

    def _start(self) -> None:
        if self._form.setup:
            self._documents.start_from_form()
        else:
            self.focus = None
            self._seats.type_in_first_bad_name()
