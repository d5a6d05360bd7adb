"""A person's or a robot's card: their results, their rivals and their shelf of hats."""

from datetime import date

from dropcard_tk.controller.table.mood import Mood
from dropcard_tk.engine.rules import Rules
from dropcard_tk.people.goals import Goal, all_goals, next_goal
from dropcard_tk.people.hats import in_order
from dropcard_tk.people.person import Person
from dropcard_tk.people.scoreboard import HeadToHead, Results, Standing
from dropcard_tk.people.streaks import streak
from dropcard_tk.text import _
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

_FACE = 116
_RIVALS = 7
_SHELF_ACROSS = 8
_NEXT_HAT_WIDTH = 230


def draw_heading(scene: Scene, box: Box, standing: Standing, today: date, change: Press) -> None:
    player = standing.player
    face = around(box.x + _FACE / 2 + 6, box.centre[1] + 4, _FACE, _FACE)
    words = box.part(_FACE + 34)
    scene.name(player.name, words.strip(14, 66), 42, theme.GOLD, anchor="w")
    line = words.strip(82, 32)
    if standing.is_robot:
        scene.face(outfit_of(player), *face.centre, _FACE, Mood.CALM)
        scene.text(_("Robot"), line, 21, bold=True)
        scene.spoken.append(in_a_list([bidi_isolated(player.name), _("Robot")]))
        return
    face_button(scene, "face", face, _("Change character"), change, outfit_of(player))
    person = standing.person
    stars = count_stars(person.total_stars)
    days = streak(person.days, today)
    flame = theme.FLAME if days else theme.GREY
    _draw_fact(scene, line.part(0, 220), "star", theme.GOLD, stars)
    _draw_fact(scene, line.part(230), "flame", flame, describe_streak(days))
    scene.spoken.append(in_a_list([bidi_isolated(player.name), stars, describe_streak(days)]))


def _draw_fact(scene: Scene, box: Box, icon: str, colour: str, fact: str) -> None:
    scene.glyph(icon, box.x + 13, box.centre[1], 26, colour)
    scene.text(fact, box.part(34), 21, bold=True)


def draw_results(scene: Scene, box: Box, standing: Standing) -> None:
    heading, *lines = box.grid(1, len(Rules) + 1)
    # Translators: Streak is matches won in a row, and Best the longest streak. Both are narrow.
    titles = _("Matches won"), _("Rounds won"), _("Streak"), _("Best")
    for title, cell in zip(titles, _cells(heading), strict=True):
        scene.text(title, cell, 16, theme.MUTED, bold=True, anchor="center")
    for rules, line in zip(Rules, lines, strict=True):
        scene.panel(line.inset(0, 2), theme.FAINT_PANEL, 10)
        results = standing.results.get(rules)
        ink = theme.CREAM if results else theme.MUTED
        scene.text(rules_name(rules), line.part(14, 196), 19, ink, bold=results is not None)
        figures = _figures(results) if results else ("–",) * len(titles)
        for words, cell in zip(figures, _cells(line), strict=True):
            scene.text(words, cell, 19, ink, bold=results is not None, anchor="center")
        if results:
            facts = [f"{title}: {words}" for title, words in zip(titles, figures, strict=True)]
            scene.spoken.append(in_a_list([rules_name(rules), *facts]))


def draw_rivals(scene: Scene, box: Box, rivals: list[HeadToHead]) -> None:
    top = box.strip(0, 30)
    faces = box.strip(32, box.height - 32)
    scene.text(_("Head to head"), top.part(0, 400), 21, theme.GOLD, bold=True)
    if not rivals:
        scene.text(_("No finished match yet."), faces.strip(0, 34), 18, theme.MUTED)
        return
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
    """Every hat is on the shelf, and one that is not yet earned shows only its shape."""
    person = standing.person
    goals = all_goals(person, standing)
    shelf = box.part(0, box.width - _NEXT_HAT_WIDTH - 16)
    earned = in_a_list(map(hat_name, in_order(person.hats))) or _("No hat")
    scene.add(Control("hats", shelf, choose_hat, _("Hats"), detail=earned))
    scene.focus_ring("hats", shelf, 14)
    scene.panel(shelf, theme.DEEP_PANEL, 14)
    inside = shelf.inset(10, 4)
    for line in inside.grid(1, 2):
        scene.panel(line.strip(-12, 7), theme.WOOD, 3)
    for goal, cell in zip(goals, inside.grid(_SHELF_ACROSS, 2), strict=True):
        if goal.hat == person.hat:
            scene.glow(*cell.centre, 96)
        scene.hat(goal.hat, cell.inset(2).strip(8, cell.height - 19), goal.hat in person.hats)
    _draw_next_hat(scene, box.part(-_NEXT_HAT_WIDTH), person, goals)


def _draw_next_hat(scene: Scene, box: Box, person: Person, goals: list[Goal]) -> None:
    goal = next_goal(person, goals)
    if goal is None:
        scene.text(_("You have every hat!"), box, 21, bold=True, anchor="center", lines=3)
        return
    top = box.strip(0, 50)
    scene.hat(goal.hat, top.part(0, 66).inset(0, 2))
    scene.text(_("Next hat"), top.part(76), 20, theme.GOLD, bold=True, lines=2)
    scene.text(goal.words, box.strip(54, 50), 18, bold=True, lines=2)
    scene.spoken.append(in_a_list([_("Next hat"), hat_name(goal.hat), goal.words]))
    if goal.needed > 1:
        progress_bar(scene, box.strip(-26, 24), goal.done, goal.needed)


def _figures(results: Results) -> tuple[str, ...]:
    share = _("{part} of {whole}")
    return (
        share.format(part=figure(results.matches_won), whole=figure(results.matches)),
        share.format(part=figure(results.rounds_won), whole=figure(results.rounds)),
        figure(results.streak),
        figure(results.best_streak),
    )


def _cells(line: Box) -> list[Box]:
    return [line.part(x, width) for x, width in ((212, 164), (380, 164), (548, 88), (640, 88))]
