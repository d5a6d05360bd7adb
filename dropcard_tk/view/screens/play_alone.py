"""One person's chapters, the daily puzzle, the robots and the hats."""

from functools import partial

from dropcard_tk.controller import routes
from dropcard_tk.controller.alone.chapters import CHAPTERS, Chapter, chapter_of
from dropcard_tk.controller.clock import Timer
from dropcard_tk.controller.people.wardrobe import Wardrobe
from dropcard_tk.controller.routes import PersonQuestion, link
from dropcard_tk.engine.cast import new_robot
from dropcard_tk.engine.players import Level
from dropcard_tk.engine.rules import Rules
from dropcard_tk.people.goals import goals_alone
from dropcard_tk.people.person import MOST_STARS, Person
from dropcard_tk.text import _
from dropcard_tk.text.names import bidi_isolated, hat_name, in_a_list, level_name
from dropcard_tk.text.people_notices import ask_whose_stars
from dropcard_tk.text.puzzle_words import count_stars, puzzle_name, win_in
from dropcard_tk.view.controls.screen import App, Screen
from dropcard_tk.view.controls.widgets import (
    Look,
    button,
    choice,
    face_button,
    heading,
    progress_bar,
)
from dropcard_tk.view.drawing import theme
from dropcard_tk.view.drawing.control import Control, Role
from dropcard_tk.view.drawing.geometry import Box, around
from dropcard_tk.view.drawing.portraits import outfit_of
from dropcard_tk.view.drawing.scene import Scene
from dropcard_tk.view.screens.parts.chapter_path import draw_path, draw_robots
from dropcard_tk.view.screens.parts.daily import DailyCard, DayWatch

_SIDE_WIDTH = 340


class PlayAloneScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        session = app.session
        self._people = session.people
        self._journey = session.journey
        self._watch = DayWatch(session.clock, app.window.repaint)
        self._daily = DailyCard(app)
        self._chosen_chapter: Chapter | None = None
        self._whose = ""  # the person who chose it
        self._news_timer = Timer(session.clock)
        self._has_asked = False
        self._has_warned = False

    @property
    def shows_people(self) -> bool:
        return True

    @property
    def caption(self) -> str:
        return _("Play alone")

    @property
    def chapter(self) -> Chapter:
        number = self._journey.next_puzzle
        reached = chapter_of(number) if isinstance(number, int) else CHAPTERS[-1]
        return self._chosen_chapter or reached

    def default_focus(self) -> str:
        return "next"

    def resume(self) -> None:
        self._people.check()
        if self._whose != self._journey.person.name:
            is_gone = self._whose and self._journey.must_ask_who_plays
            self._has_asked = self._has_asked and not is_gone
            self._whose = self._journey.person.name
            self._chosen_chapter = None
        self.focus = None
        self._watch.start()
        self._news_timer.start(0, self._tell_news)  # a dialog can open only once this is on show

    def suspend(self) -> None:
        self._watch.stop()
        self._news_timer.stop()

    def turn_page(self, step: int) -> None:
        index = CHAPTERS.index(self.chapter) + step
        self._chosen_chapter = CHAPTERS[max(0, min(index, len(CHAPTERS) - 1))]

    def compose(self, scene: Scene) -> None:
        body = heading(scene, self.caption, self.escape)
        puzzle_id = self._journey.next_puzzle
        side = body.part(-_SIDE_WIDTH)
        self._compose_person(scene, Box(side.x, body.y - 80, side.width, 68))
        self._compose_chapter(scene, body.part(0, body.width - _SIDE_WIDTH - 16))
        title = self._daily.title
        with scene.about(title):
            card = _card(scene, side.strip(0, 206), title)
            self._daily.compose(scene, card)
        title = _("Play a robot at Hunt")
        with scene.about(title):
            card = _card(scene, side.strip(216, 184), title)
            self._compose_robots(scene, card)
        self._compose_hats(scene, side.strip(410, 178))
        label = puzzle_name(puzzle_id) if isinstance(puzzle_id, int) else self._daily.title
        button(scene, "next", side.strip(-72, 72), label, self._play_next, Look.GOLD, "right")

    def _compose_person(self, scene: Scene, box: Box) -> None:
        player = self._journey.player
        stars = self._journey.person.total_stars
        who = in_a_list([bidi_isolated(player.name), count_stars(stars)])
        scene.add(Control("people", box, self._ask_who_plays, _("Who is playing?"), detail=who))
        scene.spoken.append(who)
        scene.focus_ring("people", box, 18)
        scene.panel(box, theme.GLASS, 18, theme.FAINT_LINE, 1)
        scene.face(outfit_of(player), box.x + 42, box.centre[1] + 2, 56)
        words = box.part(82, box.width - 126)
        scene.name(player.name, words.strip(4, 34), 24, anchor="w")
        scene.text(count_stars(stars), words.strip(38, 24), 17, theme.GOLD, bold=True)
        scene.glyph("down", box.right - 26, box.centre[1], 20)

    def _compose_chapter(self, scene: Scene, panel: Box) -> None:
        journey = self._journey
        chapter = self.chapter
        inside = panel.inset(16, 14)
        scene.panel(panel, radius=18)
        with scene.about(_("Chapters")):
            names = {other: other.name for other in CHAPTERS}
            choice(scene, "chapter", inside.strip(0, 48), names, chapter, self._open_chapter)
        won = sum(journey.person.stars.get(str(number), 0) for number in chapter.puzzles)
        most = MOST_STARS * len(chapter.puzzles)
        total = _("{won} of {most} stars").format(won=won, most=most)
        goal = win_in(chapter.turns)
        line = inside.strip(56, 44).inset(6)
        scene.text(goal, line.part(0, 480), 28, theme.GOLD, bold=True)
        scene.text(total, line.part(-300), 21, bold=True, anchor="e")
        scene.spoken.append(in_a_list([chapter.name, goal, total]))
        area = inside.strip(120, inside.height - 124)
        player = outfit_of(self._journey.player)
        end = draw_path(scene, area, chapter, journey, self.app, player)
        play = partial(self._play_robots, chapter.challenge, Rules.MEMORY)
        is_beaten = chapter.challenge in journey.person.beaten
        draw_robots(scene, end, chapter.challenge, is_beaten, play)

    def _compose_robots(self, scene: Scene, card: Box) -> None:
        for level, cell in zip(Level, card.columns(len(Level), 0), strict=True):
            robot = new_robot(level, [])
            face = around(cell.centre[0], cell.y + 42, 74, 74)
            play = partial(self._play_robots, level.value, Rules.HUNT)
            label = in_a_list([robot.name, level_name(level)])
            face_button(scene, level.value, face, label, play, outfit_of(robot), Role.COMMIT)
            scene.text(robot.name, cell.strip(82, 24), 19, bold=True, anchor="center")
            scene.text(level_name(level), cell.strip(105, 22), 16, theme.MUTED, anchor="center")
            if level.value in self._journey.person.beaten:
                scene.glyph("trophy", face.right, face.y + 10, 26, theme.GOLD)

    def _compose_hats(self, scene: Scene, panel: Box) -> None:
        person = self._journey.person
        unmet = (goal for goal in goals_alone(person) if goal.hat not in person.hats)
        goal = next(unmet, None)
        words = goal.words if goal else _("You have every hat for playing alone!")
        title = _("Next hat") if goal else _("Hats")
        hat = goal.hat if goal else person.hat
        card = _card(scene, panel, title)
        show = link(self.app, routes.HATS, Wardrobe(self._people, person))
        player = outfit_of(self._journey.player._replace(hat=hat))
        scene.face(player, card.x + 54, card.y + 62, 100)
        beside = card.part(122)
        line = beside.strip(-beside.height - 4, 48)
        scene.text(words, line, 19, bold=True, anchor="center", lines=2)
        if goal:
            scene.spoken.append(in_a_list([title, hat_name(hat), words]))
        if goal and goal.needed > 1:
            progress_bar(scene, beside.strip(46, 24), goal.done, goal.needed)
        button(scene, "hats", beside.strip(-44, 44), _("My hats"), show)

    def _open_chapter(self, chapter: Chapter) -> None:
        self._chosen_chapter = chapter

    def _play_robots(self, challenge: str, rules: Rules) -> None:
        self.app.documents.start(self._journey.match_against(challenge, rules))

    def _play_next(self) -> None:
        self._chosen_chapter = None
        self.app.show(routes.PUZZLE, self._journey.next_puzzle)

    def _tell_news(self) -> None:
        """One thing at a time: the next comes when its dialog closes."""
        journey = self._journey
        people = self._people
        if people.has_notice:
            return  # The window gives it first.
        if people.unsaved_reason and not self._has_warned:
            self._has_warned = True
            message = _("The latest stars could not be saved: {reason}.")
            message = message.format(reason=people.unsaved_reason)
            self.app.ask(_("Your stars are not saved"), message, {_("OK"): None})
        elif not self._has_asked and self._has_old_stars():
            self._has_asked = True
            self._ask_whose_stars()
        elif not self._has_asked and journey.must_ask_who_plays:
            self._has_asked = True
            self._ask_who_plays()
        elif journey.new_hat:
            self.app.show(routes.NEW_HAT)

    def _has_old_stars(self) -> bool:
        """A damaged file counts too, because it must be reported."""
        unclaimed = self._journey.unclaimed_stars
        return bool(unclaimed.value or unclaimed.damage)

    def _ask_who_plays(self) -> None:
        question = PersonQuestion(_("Who is playing?"), self._choose)
        self.app.show(routes.WHO_PLAYS, question)

    def _choose(self, person: Person) -> None:
        self._journey.choose(person)
        self.resume()

    def _ask_whose_stars(self) -> None:
        journey = self._journey
        stars = journey.unclaimed_stars.value or {}
        damage = journey.unclaimed_stars.damage
        title = ask_whose_stars(sum(stars.values()))
        ask = link(self.app, routes.WHO_PLAYS, PersonQuestion(title, journey.claim_old_stars))
        if not damage:
            ask()
            return
        unread = _("The stars from the last version could not be read: {reason}.")
        words = [unread.format(reason=damage)]
        if stars:
            words.append(_("The copy before it is used, so the very last change may be missing."))
        then = ask if stars else partial(journey.claim_old_stars, journey.person)
        self.app.ask(_("The file with the stars was damaged"), " ".join(words), {_("OK"): then})


def _card(scene: Scene, panel: Box, title: str) -> Box:
    """Draw a panel with its title, and return the room below that."""
    scene.panel(panel, radius=18)
    scene.text(title, panel.strip(8, 36).inset(12), 23, theme.GOLD, bold=True, anchor="center")
    return panel.inset(14).strip(50, panel.height - 64)
