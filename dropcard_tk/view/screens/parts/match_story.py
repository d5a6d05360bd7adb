"""The podium's side panel: new hats, the rounds, the near miss or best seeker, and the tally."""

from collections.abc import Callable, Iterator
from math import ceil, sqrt

from dropcard_tk.controller.match.near_miss import NearMiss
from dropcard_tk.controller.match.podium import Podium
from dropcard_tk.controller.table.mood import Mood
from dropcard_tk.text import _
from dropcard_tk.text.names import hat_name, listed
from dropcard_tk.view.drawing import theme
from dropcard_tk.view.drawing.geometry import Box
from dropcard_tk.view.drawing.portraits import colour_of, outfit_of
from dropcard_tk.view.drawing.scene import Scene

_HEADING = 42
_ROUNDS = 138
_NEAR_MISS = 96
_NEW_HAT = 78
_ALL_NEW_HATS = 300
_LEAST_TALLY_LINE = 26
_MOST_WITH_CARDS = 8
_ROOM_FOR_A_SMALL_CARD = 54
_Section = tuple[str, float, Callable[[Scene, Box, Podium], None]]  # its title and its height


def draw_story(scene: Scene, panel: Box, podium: Podium, tally: list[tuple[int, int]]) -> None:
    scene.panel(panel, theme.DEEP_PANEL, 20)
    rest = panel.inset(18, 10)
    room = rest.height - _HEADING - _LEAST_TALLY_LINE * len(tally)
    for title, height, draw in _sections(podium):
        room -= _HEADING + height
        if room < 0:
            break
        _draw_heading(scene, rest, title)
        draw(scene, rest.strip(_HEADING, height), podium)
        rest = rest.strip(_HEADING + height, rest.height - _HEADING - height)
    if any(won for _seat, won in tally):
        _draw_heading(scene, rest, _("Matches won today"))
        _draw_tally(scene, rest.strip(_HEADING, rest.height - _HEADING), podium, tally)


def _draw_heading(scene: Scene, section: Box, title: str) -> None:
    scene.text(title, section.strip(0, _HEADING), 23, theme.GOLD, bold=True, anchor="center")


def _sections(podium: Podium) -> Iterator[_Section]:
    """Best first, since new hats may leave no room for the last."""
    if hats := len(podium.new_hats):
        title = _("A new hat!") if hats == 1 else _("New hats!")
        yield title, min(hats * _NEW_HAT, _ALL_NEW_HATS), _draw_new_hats
    yield _("Round by round"), _ROUNDS, _draw_rounds
    if podium.best_seekers:
        yield _("Best seeker"), _NEAR_MISS, _draw_best_seekers
    elif miss := podium.near_miss:
        yield _title_of(miss), _NEAR_MISS, _draw_near_miss


def _draw_new_hats(scene: Scene, box: Box, podium: Podium) -> None:
    players = podium.match.setup.players
    lines = box.grid(1, len(podium.new_hats))
    for (hat, seats), line in zip(podium.new_hats.items(), lines, strict=True):
        line = line.inset(0, 3)
        scene.panel(line, theme.GOLD, 14)
        scene.hat(hat, line.inset(0, 6).part(10, 84))
        names = listed(players[seat].name for seat in seats)
        owners = _("Everyone") if len(seats) == len(players) else names
        words = line.inset(0, 3).part(104, line.width - 112)
        name, below = words.grid(1, 2)
        scene.text(hat_name(hat), name, 20, theme.DARK, bold=True)
        if len(seats) <= 2 or len(seats) == len(players):
            scene.text(owners, below, 18, theme.DARK)
        else:
            size = min(below.height, below.width / len(seats))
            for index, seat in enumerate(seats):
                x = below.x + size * (index + 0.5)
                scene.face(outfit_of(players[seat]), x, below.centre[1], size * 0.9)
        sentence = _("A new hat for {names}: {hat}.")
        scene.spoken.append(sentence.format(names=names, hat=hat_name(hat)))


def _draw_rounds(scene: Scene, box: Box, podium: Podium) -> None:
    """Each round's winner, over the card that won it if there is room."""
    players = podium.match.setup.players
    count = len(podium.rounds)
    has_cards = count <= _MOST_WITH_CARDS
    across = count if has_cards else ceil(sqrt(count * box.width / box.height))
    pitch = min(62, box.width / across, box.height / ceil(count / across))
    margin = (box.height - pitch * 2.15) / 2 if has_cards else 0
    for index, (seat, card) in enumerate(podium.rounds):
        line, column = divmod(index, across)
        x = box.centre[0] + (column - (across - 1) / 2) * pitch
        y = box.y + pitch * (line + 0.5) + margin
        scene.face(outfit_of(players[seat]), x, y, pitch * 0.86, Mood.DELIGHTED)
        if has_cards:
            scene.card(card, x, y + pitch * 1.08, pitch * 0.76)
        elif pitch > _ROOM_FOR_A_SMALL_CARD:
            scene.card(card, x + pitch * 0.34, y + pitch * 0.22, pitch * 0.36, -8)


def _draw_best_seekers(scene: Scene, box: Box, podium: Podium) -> None:
    players = [podium.match.setup.players[seat] for seat in podium.best_seekers]
    for index, player in enumerate(players):
        if len(players) == 1:
            indent = 46.0
            size = 66
        else:
            indent = 25 + 44 / (len(players) - 1) * index
            size = 50
        scene.face(outfit_of(player), box.x + indent, box.centre[1], size, Mood.DELIGHTED)
    names = listed(player.name for player in players)
    found = _("Rivals found: {}").format(podium.most_found)
    words = box.part(104)
    if len(players) <= 2:
        scene.text(names, words.strip(0, 64), 21, bold=True, lines=2)
    else:
        scene.text(names, words.strip(0, 64), 16, bold=True, lines=3)
    scene.text(found, words.strip(64, 28), 17)
    scene.spoken += [_("Best seeker"), names, found]


def _draw_near_miss(scene: Scene, box: Box, podium: Podium) -> None:
    miss = podium.near_miss
    assert miss
    outfit = outfit_of(podium.match.setup.players[miss.seat])
    y = box.centre[1]
    scene.face(outfit, box.x + 32, y, 62, Mood.DISAPPOINTED)
    scene.card(miss.card, box.x + 74, y + 12, 34, -8)
    scene.spoken.append(_title_of(miss))
    scene.text(miss.words, box.part(104), 17, lines=4, spoken=True)


def _title_of(miss: NearMiss) -> str:
    return _("So close in round {}!").format(miss.round_number)


def _draw_tally(scene: Scene, box: Box, podium: Podium, tally: list[tuple[int, int]]) -> None:
    pitch = min(56, box.height / len(tally))
    most = max(won for _seat, won in tally)
    for index, (seat, won) in enumerate(tally):
        line = box.strip(pitch * index, pitch)
        player = podium.match.setup.players[seat]
        scene.face(outfit_of(player), line.x + 24, line.centre[1], pitch * 0.84)
        name_box = line.inset(0, 4).part(52, 164 if won else line.width - 96)
        scene.name(player.name, name_box, min(20, pitch * 0.64), anchor="w")
        if won:
            bar = line.part(222, (line.width - 254) * won / most)
            bar = bar.middle(bar.width, min(20, pitch * 0.5))
            scene.panel(bar, colour_of(player.character), bar.height / 2)
        scene.text(str(won), line.part(-36), min(22, pitch * 0.7), bold=True, anchor="e")
