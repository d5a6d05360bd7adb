"""What may be pressed while watching a match."""

from dropcard_tk.controller import routes
from dropcard_tk.controller.routes import Navigation
from dropcard_tk.controller.table.description import TableView
from dropcard_tk.controller.table.offers import Tools, pile_offer, tool
from dropcard_tk.controller.table.replay import ReplayTable
from dropcard_tk.text import _


def replay_tools(replay: ReplayTable, view: TableView, navigation: Navigation) -> Tools:
    def show_log() -> None:
        navigation.show(routes.LOG, [*replay.earlier_rounds, view.position], ())

    if replay.is_playing:
        play = tool("play", _("Pause"), replay.toggle_pause, "pause")
    else:
        play = tool("play", _("Play"), replay.toggle_pause, "right")
    bar = [
        tool("step first", _("Previous round"), replay.previous_round, "first"),
        tool("step back", _("Step back"), replay.back, "back"),
        play._replace(is_main=True),
        tool("step forward", _("Step forward"), replay.forward, "forward"),
        tool("step last", _("Next round"), replay.next_round, "last"),
    ]
    label = _("Hide row") if replay.shows_row else _("Show row")
    row = tool("row", label, replay.toggle_row, "eye")
    row = row._replace(is_on=replay.shows_row, is_enabled=replay.can_show_row)
    return Tools(
        bar,
        left_corner=[tool("back", _("Back"), navigation.go_back, "back")],
        right_corner=[row, tool("log", _("So far"), show_log, "log")],
        pile=pile_offer(view, navigation),
    )
