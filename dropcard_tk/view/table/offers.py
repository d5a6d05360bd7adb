"""The two large buttons, each on the side that it goes to."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from dropcard_tk.controller.table import Table
from dropcard_tk.engine.actions import Action, Draw, Move
from dropcard_tk.engine.legality import objection
from dropcard_tk.engine.observation import Observation, Phase
from dropcard_tk.text import _
from dropcard_tk.view.controls.widgets import Look, button
from dropcard_tk.view.drawing.control import Press, Role
from dropcard_tk.view.drawing.scene import Scene
from dropcard_tk.view.table.layout import Layout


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
    def default(self) -> str | None:
        """What Enter presses until the player points elsewhere."""
        ready = [offer for offer in (self.right, self.left) if offer and offer.look is Look.GOLD]
        ready.sort(key=lambda offer: offer.action is not Draw.TOP)
        return ready[0].key if ready else None

    def towards(self, arrow: str) -> str | None:
        """Up, like Left, is towards the top card."""
        offer = (self.left or self.right) if arrow in ("Up", "Left") else (self.right or self.left)
        return offer.key if offer else None

    def draw(self, scene: Scene, layout: Layout) -> None:
        for offer, box in zip(self, (layout.left_button, layout.right_button), strict=True):
            if offer:
                key, label, press, icon, look, action = offer
                button(scene, key, box, label, press, look, icon, Role.COMMIT, action)


def turn_offers(seen: Observation, play: Callable[[Action], object]) -> Offers:
    """For a draw or a move."""

    def offer(action: Draw | Move, label: str, icon: str) -> Offer:
        look = Look.DISABLED if objection(seen, action) else Look.GOLD
        return Offer(str(action), label, partial(play, action), icon, look, action)

    if seen.phase is Phase.MOVE:
        up = offer(Move.UP, _("Up {}").format(seen.number), "left")
        return Offers(up, offer(Move.DOWN, _("Down {}").format(seen.number), "right"))
    if seen.rules.either_end:
        return Offers(offer(Draw.TOP, _("Top"), "left"), offer(Draw.BOTTOM, _("Bottom"), "right"))
    return Offers(left=offer(Draw.TOP, _("Draw"), "cards"))


def offers_at(table: Table) -> Offers:
    seen, revision = table.position.seen, table.revision
    if not table.needs_a_person:
        return Offers()
    if seen.phase in (Phase.DRAW, Phase.MOVE):
        return turn_offers(seen, partial(table.act, seen.seat, revision))
    take_back = partial(table.take_back, revision)
    left = Offer("take back", _("Take back"), take_back, "back", Look.GLASS)
    pick = Offer(
        "random", _("Pick for me"), partial(table.act_at_random, seen.seat, revision), "dice"
    )
    go_on = partial(table.go_on, revision)
    if table.game.same_cards:
        same = Offer("same", _("Same cards"), partial(table.keep_cards, revision), "check")
        return Offers(pick._replace(look=Look.GLASS), same)
    if seen.phase in (Phase.CHOOSE, Phase.PICK):
        return Offers(left if table.game.can_take_back else None, pick)
    if seen.phase is Phase.SHUFFLE:
        shuffle = Offer("go on", _("Shuffle"), go_on, "rematch")
        return Offers(left if table.game.can_take_back else None, shuffle)
    if table.position.match_winner is None:
        return Offers(right=Offer("go on", _("Next round"), go_on, "right"))
    return Offers(right=Offer("go on", _("Results"), table.celebrate, "trophy"))
