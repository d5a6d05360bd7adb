"""A chapter as a winding path of cards, with its robots at the end."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil, dist, sin

from dropcard_tk.controller import routes
from dropcard_tk.controller.alone.chapters import Chapter
from dropcard_tk.controller.alone.journey import Journey
from dropcard_tk.controller.routes import Navigation, link
from dropcard_tk.controller.table.mood import Mood
from dropcard_tk.engine.cast import CHALLENGES, new_robot
from dropcard_tk.puzzles.ids import PuzzleId
from dropcard_tk.storage.person import MOST_STARS
from dropcard_tk.text import _
from dropcard_tk.text.puzzle_words import count_stars, describe_challenge, puzzle_name
from dropcard_tk.view.drawing import cards, shapes, theme
from dropcard_tk.view.drawing.control import Control, Press, Role
from dropcard_tk.view.drawing.geometry import Box, around, card_box
from dropcard_tk.view.drawing.portraits import Outfit, outfit_of
from dropcard_tk.view.drawing.scene import Scene

Point = tuple[float, float]
_LINES, _CARD, _ROBOT, _DOT, _DOT_PITCH = 3, 72, 108, 9, 19


def puzzle_control(
    scene: Scene, box: Box, puzzle_id: PuzzleId, journey: Journey, navigation: Navigation
) -> int:
    """Make the box open that puzzle. Returns the stars that it has earned."""
    key = str(puzzle_id)
    stars = journey.person.stars.get(key, 0)
    show = link(navigation, routes.PUZZLE, puzzle_id)
    detail = count_stars(stars) if stars else ""
    scene.add(Control(key, box, show, puzzle_name(puzzle_id), detail=detail))
    return stars


def draw_path(
    scene: Scene,
    area: Box,
    chapter: Chapter,
    journey: Journey,
    navigation: Navigation,
    player: Outfit,
) -> Point:
    """Returns where the path ends, for the robots."""
    *stops, end = points = _points(area, len(chapter.puzzles))
    for number, (start, to) in zip(chapter.puzzles, pairwise(points), strict=True):
        _draw_dots(scene, start, to, str(number) in journey.person.stars)
    for number, (x, y) in zip(chapter.puzzles, stops, strict=True):
        box = card_box(x, y, _CARD)
        stars = puzzle_control(scene, box, number, journey, navigation)
        is_next = number == journey.next_puzzle
        if is_next:
            scene.glow(x, y, 3 * _CARD)
        scene.focus_ring(str(number), box.inset(-3, -2), 8)
        _draw_card(scene, box, number, stars, is_next)
        if is_next:
            scene.face(player, x, box.y - 20, 60, Mood.HOPEFUL, theme.GOLD)
    return end


def draw_robots(scene: Scene, at: Point, challenge: str, is_beaten: bool, play: Press) -> None:
    robots, (x, y) = [new_robot(level, []) for level in CHALLENGES[challenge]], at
    box, label = around(x, y + 8, 170, _ROBOT + 54), describe_challenge(challenge)
    detail = _("Beaten") if is_beaten else _("Memory")
    scene.add(Control("robots", box, play, label, Role.COMMIT, detail=detail))
    scene.focus_ring("robots", box, 18)
    size = _ROBOT if len(robots) == 1 else _ROBOT * 0.66
    mood = Mood.DISAPPOINTED if is_beaten else Mood.CALM
    for index, robot in enumerate(robots):
        step = index - (len(robots) - 1) / 2
        scene.face(outfit_of(robot), x + 52 * step, y - 16 + 20 * abs(step), size, mood)
    plate = box.strip(-40, 38).inset(2)
    scene.panel(plate, theme.GOLD if is_beaten else theme.NAME_PLATE, 19)
    ink = theme.DARK if is_beaten else theme.CREAM
    words = _("Beaten") if is_beaten else label
    scene.text(words, plate.inset(10), 21, ink, bold=True, anchor="center")


def _points(area: Box, puzzles: int) -> Sequence[Point]:
    """To and fro, from the top left to the bottom right."""
    across, points = ceil((puzzles + 2) / _LINES), list[Point]()
    pitch = area.width / across
    for index in range(puzzles):
        line, column = divmod(index, across)
        column = across - 1 - column if line % 2 else column
        y = area.y + area.height * (line + 0.5) / _LINES + 12 * sin(column * 1.3 + line)
        points.append((area.x + pitch * (column + 0.5), y))
    return [*points, (area.right - 96, area.y + area.height * (_LINES - 0.5) / _LINES + 6)]


def _draw_dots(scene: Scene, start: Point, end: Point, is_walked: bool) -> None:
    colour, dots = theme.GOLD if is_walked else theme.FAINT_LINE, dist(start, end) // _DOT_PITCH
    for dot in range(2, int(dots) - 1):
        x, y = (a + (b - a) * dot / dots for a, b in zip(start, end, strict=True))
        scene.put(shapes.disc(scene.px(_DOT), colour, colour, "", colour), x, y)


def _draw_card(scene: Scene, box: Box, number: int, stars: int, is_next: bool) -> None:
    """A puzzle lies face down until it is reached."""
    (x, y), ink, label = box.centre, theme.DARK, box
    if stars:
        scene.lay(cards.card(None, scene.px(box.width)), x, y, box.width)
        scene.panel(pill := box.strip(-31, 26).inset(3), theme.NAME_PLATE, 13)
        scene.stars(stars, MOST_STARS, *pill.centre, 20)
        label = box.strip(8, 60)
    elif is_next:
        size = scene.px(box.width), scene.px(box.height), scene.px(7)
        scene.put(shapes.key_cap(*size, theme.GOLD, scene.px(4)), x, y)
    else:
        scene.card(None, x, y, box.width)
        scene.panel(box.middle(46, 46), theme.NAME_PLATE, 23)
        ink = theme.CREAM
    scene.text(str(number), label, 30 if ink == theme.DARK else 24, ink, bold=True, anchor="center")
