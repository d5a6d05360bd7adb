"""A visit to every screen, and what must hold on each."""

from itertools import chain, combinations

from dropcard_tk.controller import routes
from dropcard_tk.engine.match import new_match
from dropcard_tk.engine.rules import Rules
from dropcard_tk.text import _
from tests.support import (
    LONG_NAMES,
    NAMES,
    played,
    random_match,
    setup_for,
    stacked,
    won_by,
    write_matches,
    write_save,
)

TEN_CARDS = "AS 2S 3S 4S 5S 6S 7S 8S 10D JB"
FIVE_CARD_TURN = "2D 9C 3H 8C 6H JR", "draw", "down", "down", "pick 1"


def tour(app):
    """Visit every screen, with the longest names and the fullest table."""
    crowd = {"lost": TEN_CARDS, "names": LONG_NAMES, "wins": 9, "robots": [4]}
    write_save(app.home / "games" / "done.json", random_match(1, setup_for(LONG_NAMES, wins=2)))
    (app.home / "games" / "bad.json").write_text("{")
    for match in (
        played(new_match(setup_for(LONG_NAMES)), "choose 7H"),
        stacked("", rules=Rules.MEMORY, **crowd),
        stacked("10H 9C", "draw", lost="AS 10D 3S 4S 5S", names=LONG_NAMES, robots=[2]),
        stacked("2S", "draw", **crowd),
        stacked("2S", "draw", lost="AS 2S 3S", names=LONG_NAMES, rules=Rules.HIDE),
        stacked("4D 9C AS 8C 2C 3C 2S", "draw", "down", "down", rules=Rules.MEMORY, **crowd),
        random_match(1, setup_for(LONG_NAMES, Rules.HIDE)),
        stacked("10H 2S 3S 4S 5S 6S 7S 8S JB 9C 3C", "draw", "down", rules=Rules.HUNT, **crowd),
        stacked(*FIVE_CARD_TURN, **crowd),
    ):
        app.open(match)
        yield
    app.open(stacked("2S", "draw", wins=2))
    app.click("next")
    yield
    for answers in (
        (_("Save As…"), _("Don't save"), _("Replace")),
        (_("This one"), _("Delete all"), _("Cancel")),
    ):
        app.navigator.ask(_("This match cannot be opened"), "…", dict.fromkeys(answers))
        yield
    app.session.matches.current.saver.autosave_error = _("permission denied")
    app.session.matches.current.saver.is_in_file = False
    for _screen in ("table", "menu"):
        app.press("Escape")
        yield
    app.session.matches.clear_table()
    other = app.home / "other"
    write_matches(other, won_by(0, LONG_NAMES), won_by(0, NAMES[:4]))
    (other / "games" / "bad.json").write_text("{")
    app.navigator.show(routes.FOLDER_IMPORT, other)
    app.wait(0.1)
    yield
    for match in (
        stacked("2S", "draw"),
        random_match(3, setup_for(LONG_NAMES, wins=9)),
        random_match(3, setup_for(LONG_NAMES[:5], wins=3)),
        random_match(1, setup_for(LONG_NAMES, Rules.HIDE)),
    ):
        app.open(match)
        app.wait_for_podium()
        app.finish_animation()
        app.wait_as_a_person()
        yield
    app.open(stacked("AD 2C 9C 3C", "draw", "down", "down", "draw", **crowd))
    app.session.setup_form.load(setup_for(LONG_NAMES[:2]))
    app.navigator.show(routes.SETUP)
    yield
    app.session.setup_form.rename(0, " ".join(reversed(LONG_NAMES[0].split())))
    app.window.repaint()
    yield
    app.click("back")
    app.session.setup_form.load(setup_for(LONG_NAMES, robots=[1]))
    app.session.setup_form.rename(9, "")
    app.session.journey.choose(app.session.people.known[-1])
    app.session.journey.begin().award(app.clock.date, 3)
    for key in chain.from_iterable(_clicks().values()):
        app.click(key)
        yield
    for keys in ("Shift-F1", "Next"):
        app.press(keys)
        yield


def _clicks():
    """The controls to click in turn, starting from a table. Each leg ends on the title."""
    topics = "count move joker luck memory hide hunt puzzles phones speech keys"
    return {
        "table": ["burnt", "back", "log", "back", "menu", "title"],
        "set-up": ["new", "rules 1", "face 0", "tab 1", "back", "phones", "stop", "back"],
        "languages": ["language", "back"],
        "saved matches": [
            "saved",
            "delete 0",
            _("Keep it"),
            "watch 0",
            "step last",
            "back",
            "back",
        ],
        "scoreboard": [
            *("scores", "edit", _("Rename"), "back", "edit", _("Merge"), "person 0", _("Cancel")),
            *("edit", _("Remove"), _("Cancel"), "face", "back", "page forward", "player 0", "back"),
        ],
        "settings": ["settings", "group 1", "group 2", "back"],
        "how to play": ["rules", *topics.split(), "back"],
        "play alone": [
            *("alone", "chapter 1", "people", "add", "back", "hats", "back"),
            *("calendar", "back", "chapter 3", "51", "read on", "skip", "back"),
            *("60", "hint"),
        ],
    }


def visible_labels(app):
    """Each label in front, with the box that Tk gave it."""
    canvas, scene = app.window.canvas, app.scene
    items = {
        (canvas.itemcget(item, "text"), *canvas.coords(item)): item
        for item in canvas.find_all()
        if canvas.type(item) == "text"
    }
    for label in scene.dialog_labels or scene.labels:
        yield label, items[label[:3]], canvas.bbox(items[label[:3]])


def assert_nothing_is_clipped(app):
    size = app.scene.size
    assert app.scene.cut_text == [], app.scene.cut_text
    labels = list(visible_labels(app))
    for label, _item, (left, top, right, bottom) in labels:
        assert min(left, top, size[0] - right, size[1] - bottom) >= 0, label
    for (one, _item, a), (other, _item, b) in combinations(labels, 2):
        is_same_line = abs(one.y - other.y) < 0.8 * abs(one.font[1])
        assert not (is_same_line and a[0] < b[2] - 2 and b[0] < a[2] - 2), (one, other)
    for key, box, *_rest in app.scene.controls:
        assert app.scene.bounds.contains(box.x, box.y), key
        assert app.scene.bounds.contains(box.right, box.bottom), key
