"""A person's or a robot's card: their face and wins, their hats, their results and rivals."""

from collections.abc import Iterator
from datetime import date

from dropcard_tk.controller.table.mood import Mood
from dropcard_tk.engine.rules import Rules
from dropcard_tk.people.goals import Goal, all_goals, next_goal
from dropcard_tk.people.hats import in_order
from dropcard_tk.people.person import Person
from dropcard_tk.people.scoreboard import HeadToHead, Standing
from dropcard_tk.people.streaks import streak
from dropcard_tk.text import _, ngettext
from dropcard_tk.text.figures import figure
from dropcard_tk.text.names import bidi_isolated, hat_name, in_a_list
from dropcard_tk.text.puzzle_words import count_stars, describe_streak
from dropcard_tk.text.rule_sets import rules_name
from dropcard_tk.view.controls.widgets import face_button, progress_bar
from dropcard_tk.view.drawing import theme
from dropcard_tk.view.drawing.control import Control, Press
from dropcard_tk.view.drawing.geometry import Box, around
from dropcard_tk.view.drawing.portraits import outfit_of
from dropcard_tk.view.drawing.scene import Scene

_FACE = 128
_RIVALS = 7
_SHELF_ACROSS = 8
_NEXT_HAT_HEIGHT = 44


def draw_heading(
    scene: Scene, box: Box, standing: Standing, today: date, change: Press, spare: float
) -> None:
    """The name leaves `spare` room at its end."""
    player = standing.player
    face = around(box.x + _FACE / 2 + 6, box.centre[1] + 4, _FACE, _FACE)
    words = box.part(_FACE + 34)
    name = words.strip(10, 66).part(0, words.width - spare - 8)
    scene.name(player.name, name, 42, theme.GOLD, anchor="w")
    if standing.is_robot:
        scene.face(outfit_of(player), *face.centre, _FACE, Mood.CALM)
    else:
        face_button(scene, "face", face, _("Change character"), change, outfit_of(player))
    facts = list(_facts(standing, today))
    for (icon, colour, fact), cell in zip(facts, words.strip(84, 48).columns(3, 6), strict=False):
        scene.glyph(icon, cell.x + 17, cell.centre[1], 34, colour)
        scene.text(fact, cell.part(42), 20, bold=True, lines=2)
    scene.spoken.append(in_a_list([bidi_isolated(player.name), *(fact for *_icon, fact in facts)]))


def _facts(standing: Standing, today: date) -> Iterator[tuple[str, str, str]]:
    """Each has an icon, its colour and its words. Someone who plays no puzzles has only wins."""
    won = standing.matches_won
    yield "trophy", theme.GOLD, ngettext("{} win", "{} wins", won).format(figure(won))
    if standing.is_robot:
        yield "robot", theme.CREAM, _("Robot")
        return
    if stars := standing.person.total_stars:
        yield "star", theme.GOLD, count_stars(stars)
    if days := streak(standing.person.days, today):
        yield "flame", theme.FLAME, describe_streak(days)


def draw_results(scene: Scene, box: Box, standing: Standing) -> None:
    """A tile for each set of rules that they have played by."""
    played = [rules for rules in Rules if rules in standing.results]
    for rules, tile in zip(played, box.columns(len(Rules), 8), strict=False):
        results = standing.results[rules]
        scene.panel(tile, theme.FAINT_PANEL, 12)
        title, *lines = tile.inset(12, 4).grid(1, 3)
        scene.text(rules_name(rules), title, 18, theme.GOLD, bold=True)
        spoken = [rules_name(rules)]
        shares = (
            ("trophy", _("Matches won"), results.matches_won, results.matches),
            ("coin", _("Rounds won"), results.rounds_won, results.rounds),
        )
        for (icon, what, part, whole), line in zip(shares, lines, strict=True):
            share = _("{part} of {whole}").format(part=figure(part), whole=figure(whole))
            scene.glyph(icon, line.x + 10, line.centre[1], 20, theme.GOLD)
            scene.text(share, line.part(28), 18, bold=True)
            spoken.append(f"{what}: {share}")
        scene.spoken.append(in_a_list(spoken))


def draw_rivals(scene: Scene, box: Box, rivals: list[HeadToHead]) -> None:
    if not rivals:
        return
    top = box.strip(0, 30)
    faces = box.strip(32, box.height - 32)
    scene.text(_("Head to head"), top.part(0, 400), 21, theme.GOLD, bold=True)
    scene.text(_("won – lost"), top.part(-300), 16, theme.MUTED, anchor="e")
    for (rival, won, lost), cell in zip(rivals, faces.columns(_RIVALS, 4), strict=False):
        player = rival.player
        mood = Mood.CALM
        if won != lost:
            mood = Mood.DISAPPOINTED if won > lost else Mood.DELIGHTED
        scene.face(outfit_of(player), cell.centre[0], cell.y + 28, 50, mood)
        scene.text(bidi_isolated(player.name), cell.strip(54, 22), 16, anchor="center")
        # A mirrored line is still drawn from the left, so the wins are put second.
        left, right = (lost, won) if scene.is_mirrored else (won, lost)
        score = f"{figure(left)} – {figure(right)}"
        scene.text(score, cell.strip(75, 26), 19, bold=True, anchor="center")
        sentence = _("Against {name}: won {won}, lost {lost}.")
        scene.spoken.append(sentence.format(name=bidi_isolated(player.name), won=won, lost=lost))


def draw_shelf(scene: Scene, box: Box, standing: Standing, choose_hat: Press) -> None:
    """Every hat is on the shelf, those that are earned first. The others have a padlock."""
    person = standing.person
    goals = all_goals(person, standing)
    shelf = box.strip(0, box.height - _NEXT_HAT_HEIGHT - 4)
    earned = in_a_list(map(hat_name, in_order(person.hats))) or _("No hat")
    scene.add(Control("hats", shelf, choose_hat, _("Hats"), detail=earned))
    scene.focus_ring("hats", shelf, 14)
    scene.panel(shelf, theme.DEEP_PANEL, 14)
    inside = shelf.inset(8, 4)
    for line in inside.grid(1, 2):
        scene.panel(line.strip(-18, 7), theme.WOOD, 3)
    hats = sorted((goal.hat for goal in goals), key=lambda hat: hat not in person.hats)
    for hat, cell in zip(hats, inside.grid(_SHELF_ACROSS, 2), strict=True):
        if hat in person.hats:
            scene.glow(*cell.centre, 130)
        scene.hat(hat, cell.inset(3).strip(8, cell.height - 25))
        if hat not in person.hats:
            scene.padlock(cell.centre[0], cell.bottom - 13, 24)
    _draw_next_hat(scene, box.strip(-_NEXT_HAT_HEIGHT, _NEXT_HAT_HEIGHT), person, goals)


def _draw_next_hat(scene: Scene, line: Box, person: Person, goals: list[Goal]) -> None:
    goal = next_goal(person, goals)
    if goal is None:
        scene.text(_("You have every hat!"), line, 21, bold=True, anchor="center")
        return
    scene.hat(goal.hat, line.part(0, 66).inset(0, 2))
    scene.text(goal.words, line.part(78, line.width - 300), 20, bold=True)
    scene.spoken.append(in_a_list([_("Next hat"), hat_name(goal.hat), goal.words]))
    if goal.needed > 1:
        progress_bar(scene, line.part(-210), goal.done, goal.needed)
