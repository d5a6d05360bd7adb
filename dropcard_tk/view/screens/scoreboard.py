"""Results under each rule set, with one player's luck and rivals beside them."""

from functools import partial
from math import ceil

from dropcard_tk.controller.library import Library
from dropcard_tk.controller.routes import Routes
from dropcard_tk.controller.table.mood import Mood
from dropcard_tk.engine.observation import Rules
from dropcard_tk.storage.scoreboard import Scoreboard, Standing
from dropcard_tk.text import _
from dropcard_tk.text.figures import figure
from dropcard_tk.text.names import bidi_isolated, in_a_list, rules_name
from dropcard_tk.view.controls.screen import PagedScreen
from dropcard_tk.view.controls.widgets import choice, empty_note, heading, pager
from dropcard_tk.view.drawing import theme
from dropcard_tk.view.drawing.control import Control, State
from dropcard_tk.view.drawing.geometry import Box, around
from dropcard_tk.view.drawing.portraits import Outfit, colour_of, outfit_of
from dropcard_tk.view.drawing.scene import Scene

_ROWS, _TALLEST_ROW, _RIVALS = 8, 104, 7
_DUEL = 330  # the height of the two portraits that head a table of two


class ScoreboardScreen(PagedScreen):
    def __init__(self, routes: Routes, library: Library) -> None:
        super().__init__(routes)
        self.library = library
        self._chosen_rules: Rules | None = None
        self._selected = 0  # on this page

    @property
    def caption(self) -> str:
        return _("Scoreboard")

    @property
    def pages(self) -> int:
        return ceil(len(self._board.standings()) / _ROWS)

    def resume(self) -> None:
        self.library.refresh(with_scores=True)

    def suspend(self) -> None:
        self.library.stop()

    def compose(self, scene: Scene) -> None:
        body = heading(scene, self.caption, self.escape)
        if not self.library.is_complete:
            empty_note(scene, body, _("Counting the matches…"))
            return
        labels = {rules: rules_name(rules) for rules in Rules}
        choice(scene, "rules", body.part(0, 780).strip(0, 48), labels, self._rules, self._choose)
        everyone = self._board.standings()
        if not (standings := self.on_page(everyone, _ROWS)):
            empty_note(scene, body, _("Finish a round, and its winner appears here."))
            return
        scene.names = tuple(standing.name for standing in standings)
        table = body.part(0, 780).strip(60, body.height - 60 - 56 * (self.pages > 1))
        if len(everyone) == 2:
            self._compose_duel(scene, table.strip(0, _DUEL), *everyone)
            table = table.strip(_DUEL, table.height - _DUEL)
        for title, box in zip(_titles(), _cells(table.strip(0, 32)), strict=True):
            scene.text(title, box, 16, theme.MUTED, bold=True, anchor="center")
        selected = min(self._selected, len(standings) - 1)
        pitch = min(_TALLEST_ROW, (table.height - 28) / min(_ROWS, len(everyone)))
        for index, standing in enumerate(standings):
            row = table.strip(36 + pitch * index, pitch - 8)
            self._compose_row(scene, row, index, standing, index == selected)
        pager(scene, body.part(0, 780).strip(-44, 44), self.page, self.pages, self.turn_page)
        self._compose_details(scene, body.part(804), standings[selected])

    @property
    def _rules(self) -> Rules:
        """Until one is chosen, the rules last played."""
        played = (match.rules for match in reversed(self.library.matches) if any(match.wins))
        return self._chosen_rules or next(played, Rules.CLASSIC)

    @property
    def _board(self) -> Scoreboard:
        return self.library.scoreboards.get(self._rules) or Scoreboard()

    def _choose(self, rules: Rules) -> None:
        self._chosen_rules, self._selected = rules, 0

    def _outfit(self, standing: Standing) -> Outfit:
        return outfit_of(self.library.as_usual(standing.player))

    def _compose_duel(self, scene: Scene, box: Box, leader: Standing, other: Standing) -> None:
        x, y = box.centre
        is_ahead = leader.matches_won > other.matches_won
        moods = (Mood.DELIGHTED if is_ahead else Mood.HOPEFUL), Mood.HOPEFUL
        for side, standing, mood in zip((-1, 1), (leader, other), moods, strict=True):
            scene.face(self._outfit(standing), x + side * 250, y + 24, 200, mood)
        if is_ahead:
            scene.crown(x - 250, y + 24, 200)
        score = _versus(scene, leader.matches_won, other.matches_won)
        box = around(x, y + 20, 260, 110)
        scene.text(score, box, 80, theme.BRIGHT_GOLD, bold=True, anchor="center", shadow=5)

    def _compose_row(self, scene: Scene, row: Box, index: int, s: Standing, is_lit: bool) -> None:
        key, ink = f"player {index}", theme.DARK if is_lit else theme.CREAM
        state = State.SELECTED if is_lit else State.READY
        shares = _share(s.matches_won, s.matches), _share(s.rounds_won, s.rounds)
        figures = *shares, figure(s.streak), figure(s.best_streak)
        detail = in_a_list(map("{}: {}".format, _titles(), figures))
        select = partial(self._select, index)
        scene.add(Control(key, row, select, bidi_isolated(s.name), state=state, detail=detail))
        scene.focus_ring(key, row.inset(3, 3), 12)
        scene.panel(row, theme.GOLD if is_lit else theme.PANEL, 16)
        size = min(76, row.height - 12)
        scene.face(self._outfit(s), row.x + 12 + size / 2, row.centre[1], size)
        scene.text(bidi_isolated(s.name), row.part(size + 26, 290 - size), 24, ink, bold=True)
        for words, box in zip(figures, _cells(row), strict=True):
            scene.text(words, box, 21, ink, bold=True, anchor="center")

    def _compose_details(self, scene: Scene, column: Box, player: Standing) -> None:
        scene.panel(column, radius=18)
        inside, outfit = column.inset(22), self._outfit(player)
        scene.face(outfit, inside.x + 44, inside.y + 64, 88, Mood.DELIGHTED)
        heading = inside.strip(16, 96).part(104)
        scene.text(bidi_isolated(player.name), heading, 30, theme.GOLD, bold=True, lines=2)
        bars = [(_("Rounds won: {}"), float(player.rounds_won), colour_of(outfit.character))]
        bars.append((_("With average luck: {}"), player.rounds_by_chance, theme.MUTED))
        for index, (label, value, colour) in enumerate(bars):
            words = label.format(figure(value, decimals=index))
            scene.text(words, inside.strip(126 + 60 * index, 26), 17)
            bar = inside.strip(154 + 60 * index, 20)
            scene.panel(bar, theme.PANEL, 10)
            if value:
                length = bar.width * value / max(player.rounds_won, player.rounds_by_chance)
                scene.panel(bar.part(0, max(20, length)), colour, 10)

        scene.text(_("Head to head"), inside.strip(262, 32).part(0, 186), 21, bold=True)
        scene.text(_("won – lost"), inside.strip(262, 32).part(190), 16, theme.MUTED, anchor="e")
        rivals = self._board.rivals(player)[:_RIVALS]
        if not rivals:
            scene.text(_("No finished match yet."), inside.strip(304, 34), 17, theme.MUTED)
        for index, (rival, beat, lost_to) in enumerate(rivals):
            line = inside.strip(304 + 51 * index, 44)
            scene.face(self._outfit(rival), line.x + 22, line.centre[1], 42)
            scene.text(bidi_isolated(rival.name), line.part(54, line.width - 164), 19, bold=True)
            scene.text(_versus(scene, beat, lost_to), line.part(-106), 20, bold=True, anchor="e")

    def _select(self, index: int) -> None:
        self._selected = index


def _titles() -> tuple[str, ...]:
    # Translators: Streak is matches won in a row, and Best the longest streak. Both are narrow.
    return _("Matches won"), _("Rounds won"), _("Streak"), _("Best")


def _share(part: int, whole: int) -> str:
    return _("{part} of {whole}").format(part=figure(part), whole=figure(whole))


def _versus(scene: Scene, first: int, second: int) -> str:
    return " – ".join(map(figure, (second, first) if scene.is_mirrored else (first, second)))


def _cells(row: Box) -> list[Box]:
    return [row.part(x, width) for x, width in ((320, 140), (464, 146), (614, 80), (696, 76))]
