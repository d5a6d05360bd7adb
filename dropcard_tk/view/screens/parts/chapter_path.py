"""A chapter as a winding path of cards, with its robots at the end."""

from collections.abc import Sequence
from datetime import date
from itertools import pairwise
from math import ceil, dist, sin

from dropcard_tk.controller import routes
from dropcard_tk.controller.alone.chapters import Chapter
from dropcard_tk.controller.alone.journey import Journey
from dropcard_tk.controller.routes import Navigation, link
from dropcard_tk.controller.table.mood import Mood
from dropcard_tk.engine.cast import CHALLENGES, new_robot
from dropcard_tk.people.person import MOST_STARS
from dropcard_tk.puzzles.book import turns_needed
from dropcard_tk.puzzles.ids import PuzzleId
from dropcard_tk.text import _
from dropcard_tk.text.names import in_a_list
from dropcard_tk.text.puzzle_words import count_stars, describe_challenge, puzzle_name, win_in
from dropcard_tk.view.drawing import cards, shapes, theme
from dropcard_tk.view.drawing.control import Control, Press, Role
from dropcard_tk.view.drawing.geometry import Box, around, card_box
from dropcard_tk.view.drawing.portraits import Outfit, outfit_of
from dropcard_tk.view.drawing.scene import Scene

Point = tuple[float, float]
_LINES = 3
_CARD = 72
_ROBOT = 108
_DOT = 9
_DOT_PITCH = 19


def puzzle_control(
    scene: Scene, box: Box, puzzle_id: PuzzleId, journey: Journey, navigation: Navigation
) -> int:
    """Make the box open that puzzle. Returns the stars that it has earned."""
    key = str(puzzle_id)
    stars = journey.person.stars.get(key, 0)
    show = link(navigation, routes.PUZZLE, puzzle_id)
    details = [count_stars(stars)] if stars else []
    if isinstance(puzzle_id, date):
        details.append(win_in(turns_needed(puzzle_id)))
    if key in journey.person.unfinished:
        details.append(_("half done"))
    detail = in_a_list(details)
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
    points = _points(area, len(chapter.puzzles))
    *stops, end = points
    for number, (start, to) in zip(chapter.puzzles, pairwise(points), strict=True):
        is_walked = str(number) in journey.person.stars
        _draw_dots(scene, start, to, is_walked)
    for number, (x, y) in zip(chapter.puzzles, stops, strict=True):
        box = card_box(x, y, _CARD)
        stars = puzzle_control(scene, box, number, journey, navigation)
        is_next = number == journey.next_puzzle
        if is_next:
            scene.glow(x, y, 3 * _CARD)
        scene.focus_ring(str(number), box.inset(-3, -2), 8)
        _draw_card(scene, box, number, stars, is_next)
        if str(number) in journey.person.unfinished:
            mark = shapes.disc(scene.px(30), theme.CREAM, theme.DARK, "pause", theme.DARK)
            scene.put(mark, box.right - 2, box.y + 26)
        if is_next:
            scene.face(player, x, box.y - 20, 60, Mood.HOPEFUL, theme.GOLD)
    return end


def draw_robots(scene: Scene, at: Point, challenge: str, is_beaten: bool, play: Press) -> None:
    robots = [new_robot(level, []) for level in CHALLENGES[challenge]]
    (x, y) = at
    box = around(x, y + 8, 170, _ROBOT + 54)
    label = describe_challenge(challenge)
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
    across = ceil((puzzles + 2) / _LINES)
    points: list[Point] = []
    pitch = area.width / across
    for index in range(puzzles):
        line, column = divmod(index, across)
        if line % 2:
            column = across - 1 - column
        wobble = 12 * sin(column * 1.3 + line)
        x = area.x + pitch * (column + 0.5)
        y = area.y + area.height * (line + 0.5) / _LINES + wobble
        points.append((x, y))
    last_line = area.y + area.height * (_LINES - 0.5) / _LINES
    points.append((area.right - 96, last_line + 6))
    return points


def _draw_dots(scene: Scene, start: Point, end: Point, is_walked: bool) -> None:
    colour = theme.GOLD if is_walked else theme.FAINT_LINE
    dots = dist(start, end) // _DOT_PITCH
    start_x, start_y = start
    end_x, end_y = end
    for dot in range(2, int(dots) - 1):
        x = start_x + (end_x - start_x) * dot / dots
        y = start_y + (end_y - start_y) * dot / dots
        scene.put(shapes.disc(scene.px(_DOT), colour, colour, "", colour), x, y)


def _draw_card(scene: Scene, box: Box, number: int, stars: int, is_next: bool) -> None:
    """A puzzle lies face down until it is reached."""
    x, y = box.centre
    ink = theme.DARK
    text_size = 30
    label = box
    if stars:
        scene.lay(cards.card(None, scene.px(box.width)), x, y, box.width)
        pill = box.strip(-31, 26).inset(3)
        scene.panel(pill, theme.NAME_PLATE, 13)
        scene.stars(stars, MOST_STARS, *pill.centre, 20)
        label = box.strip(8, 60)
    elif is_next:
        width = scene.px(box.width)
        height = scene.px(box.height)
        cap = shapes.key_cap(width, height, scene.px(7), theme.GOLD, scene.px(4))
        scene.put(cap, x, y)
    else:
        scene.card(None, x, y, box.width)
        scene.panel(box.middle(46, 46), theme.NAME_PLATE, 23)
        ink = theme.CREAM
        text_size = 24
    scene.text(str(number), label, text_size, ink, bold=True, anchor="center")
