"""The hats that there are. `goals` says what earns each."""

from collections.abc import Sequence

from dropcard_tk.engine.players import Player

HATS = (
    "propeller",
    "cowboy",
    "chef",
    "straw",
    "pirate",
    "top",
    "viking",
    "wizard",
    "jester",
    "scholar",
    "beret",
    "flowers",
    "detective",
    "firefighter",
    "laurel",
    "captain",
)
CROWN = "crown"  # Nobody owns this hat. A match's winner wears it in the rematch.
ANIMALS_WITH_A_HAT = "bear", "panda", "rabbit", "penguin", "pig"  # each is named after its animal


def hat_of(player: Player) -> str:
    """The name of the hat's picture, or nothing for a bare head. An unknown hat is ignored."""
    if player.hat == CROWN or (player.hat in HATS and not player.is_robot):
        return player.hat
    return player.character if player.character in ANIMALS_WITH_A_HAT else ""


def uncrowned(players: Sequence[Player]) -> tuple[Player, ...]:
    """The last winner gives up the crown once the rematch is over."""
    return tuple(player._replace(hat="") if player.hat == CROWN else player for player in players)


def in_order(hats: frozenset[str]) -> list[str]:
    return [hat for hat in HATS if hat in hats]
