from random import Random

from dropcard_tk.storage.settings import Rectangle
from dropcard_tk.view.shell.placement import monitor_of, place_window


def test_the_whole_window_opens_on_one_monitor_of_any_size():
    chance = Random(1)
    for _ in range(2000):
        width, height = chance.randint(640, 4000), chance.randint(480, 2400)
        monitors = [
            Rectangle(0, 0, width, height),
            Rectangle(chance.choice([width, -800]), chance.randint(-300, 300), 800, 600),
        ]
        anywhere = (chance.randint(-5000, 5000) for _ in "xy")
        stored = chance.choice([None, Rectangle(*anywhere, *chance.sample(range(1, 5000), 2))])
        monitor = monitor_of(stored, monitors) if stored else monitors[0]
        x, y, width, height = place_window(stored, monitor, chance.choice([1, 1.5, 2]))
        assert monitor.x <= x <= monitor.x + monitor.width - width
        assert monitor.y <= y <= monitor.y + monitor.height - height - 72


def test_a_window_returns_to_its_monitor_or_else_to_the_main_one():
    main, left = Rectangle(0, 0, 1440, 900), Rectangle(-1920, -200, 1920, 1080)
    stored = Rectangle(-1500, -100, 1000, 700)
    assert place_window(stored, monitor_of(stored, [main, left]), 1) == stored
    assert place_window(stored, monitor_of(stored, [main]), 1) == (0, 0, 1000, 700)


def test_the_window_remembers_its_size_and_place(launch):
    app = launch(size=(700, 440))
    app.root.geometry("+30+60")
    app.update()
    app.press("Mod-q")
    assert launch(size=None).root.geometry() == "700x440+30+60"
