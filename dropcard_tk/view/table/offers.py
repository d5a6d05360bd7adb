"""The two large buttons, each on the side that it goes to."""

from functools import partial
from typing import NamedTuple

from dropcard_tk.controller.table import Table
from dropcard_tk.engine.actions import Action, Draw, Move
from dropcard_tk.engine.legality import objection
from dropcard_tk.engine.observation import Phase
from dropcard_tk.text import _
from dropcard_tk.view.controls.widgets import Look
from dropcard_tk.view.drawing.control import Press


class Offer(NamedTuple):
    key: str
    label: str
    press: Press
    icon: str
    look: Look = Look.GOLD
    action: Action | None = None


class Offers(NamedTuple):
    left: Offer | None = None
    right: Offer | None = None

    @property
    def default(self) -> Offer | None:
        """What Enter presses until the player points elsewhere."""
        ready = [offer for offer in (self.right, self.left) if offer and offer.look is Look.GOLD]
        return next((offer for offer in ready if offer.action is Draw.TOP), next(iter(ready), None))


def press_for(table: Table, action: Action) -> Press:
    return partial(table.act, table.position.seen.seat, table.revision, action)


def offers_at(table: Table) -> Offers:
    seen, revision = table.position.seen, table.revision
    if not table.needs_a_person:
        return Offers()

    def play(action: Draw | Move, label: str, icon: str) -> Offer:
        look = Look.BARRED if objection(seen, action) else Look.GOLD
        return Offer(str(action), label, press_for(table, action), icon, look, action)

    if seen.phase is Phase.MOVE:
        up = play(Move.UP, _("Up {}").format(seen.number), "left")
        return Offers(up, play(Move.DOWN, _("Down {}").format(seen.number), "right"))
    if seen.phase is Phase.DRAW and seen.rules.either_end:
        return Offers(play(Draw.TOP, _("Top"), "left"), play(Draw.BOTTOM, _("Bottom"), "right"))
    if seen.phase is Phase.DRAW:
        return Offers(left=play(Draw.TOP, _("Draw"), "cards"))
    take_back = Offer(
        "take back", _("Take back"), partial(table.take_back, revision), "back", Look.GLASS
    )
    left = take_back if table.game.can_take_back else None
    if seen.phase in (Phase.CHOOSE, Phase.PICK):
        at_random = partial(table.act_at_random, seen.seat, revision)
        return Offers(left, Offer("random", _("Pick for me"), at_random, "dice"))
    go_on = partial(table.go_on, revision)
    if seen.phase is Phase.SHUFFLE:
        return Offers(left, Offer("go on", _("Shuffle"), go_on, "rematch"))
    if table.position.match_winner is None:
        return Offers(right=Offer("go on", _("Next round"), go_on, "right"))
    return Offers(right=Offer("go on", _("Results"), table.celebrate, "trophy"))
