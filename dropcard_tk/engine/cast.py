"""The characters that players appear as, and where each sits. No rule depends on either."""

from collections.abc import Collection, Sequence

from dropcard_tk.engine.players import Level, Player

ANIMALS = (
    "fox",
    "bear",
    "owl",
    "frog",
    "cat",
    "dog",
    "panda",
    "rabbit",
    "lion",
    "penguin",
    "pig",
    "koala",
)
ROBOT_NAMES = {
    Level.EASY: ("Pip", "Dot", "Fizz", "Tick", "Nib", "Blip", "Zip", "Boop", "Tink", "Whirr"),
    Level.MEDIUM: (
        "Bolt",
        "Rivet",
        "Gizmo",
        "Widget",
        "Sprocket",
        "Ratchet",
        "Dynamo",
        "Gadget",
        "Piston",
        "Socket",
    ),
    Level.HARD: (
        "Vector",
        "Nova",
        "Quark",
        "Axiom",
        "Cipher",
        "Helix",
        "Prism",
        "Zenith",
        "Tensor",
        "Orbit",
    ),
}
# The robots to beat, in the order of the chapters that they end.
CHALLENGES = {
    "easy": (Level.EASY,),
    "medium": (Level.MEDIUM,),
    "hard": (Level.HARD,),
    "all": (Level.EASY, Level.MEDIUM, Level.HARD),
}
_FIRST_PAINT = {Level.EASY: 3, Level.MEDIUM: 0, Level.HARD: 4}
_PAINTS = 10
# Each robot character's build and paint.
ROBOTS = {
    f"robot-{level.value}-{paint}": (level, paint) for level in Level for paint in range(_PAINTS)
}


def cast(players: Sequence[Player]) -> tuple[Player, ...]:
    """Everyone with their own character and screen order. What is sound already stays."""
    chosen: dict[int, str] = {}
    for seat, player in enumerate(players):
        if player.character in free_characters(player, chosen.values()):
            chosen[seat] = player.character
    for seat, player in enumerate(players):
        if seat not in chosen:
            chosen[seat] = free_characters(player, chosen.values())[0]
    left_to_right = in_screen_order(players)
    return tuple(
        player._replace(character=chosen[seat], screen_order=left_to_right.index(seat))
        for seat, player in enumerate(players)
    )


def in_screen_order(players: Sequence[Player]) -> list[int]:
    """The seats from left to right. A rematch changes the seats, but moves nobody."""
    orders = [player.screen_order for player in players]
    seats = range(len(players))
    if set(orders) != set(seats):
        return list(seats)
    return [orders.index(order) for order in seats]


def free_characters(player: Player, taken: Collection[str]) -> list[str]:
    """Those that the player could be, the likeliest first. A name always leans the same way."""
    if player.is_robot:
        return _free_robots(player, taken)
    start = sum(map(ord, player.name.casefold())) % len(ANIMALS)
    likeliest_first = ANIMALS[start:] + ANIMALS[:start]
    return [animal for animal in likeliest_first if animal not in taken]


def _free_robots(robot: Player, taken: Collection[str]) -> list[str]:
    """No two robots at a table have the same paint."""
    builds_with_its_name = (level for level, names in ROBOT_NAMES.items() if robot.name in names)
    build = next(builds_with_its_name, robot.level)
    used_paints = {paint for character, (_level, paint) in ROBOTS.items() if character in taken}
    free = [character for character, (_level, paint) in ROBOTS.items() if paint not in used_paints]

    def unlikeness(character: str) -> tuple[bool, int]:
        level, paint = ROBOTS[character]
        return level is not build, (paint - _FIRST_PAINT[build]) % _PAINTS

    return sorted(free, key=unlikeness)


def new_robot(level: Level, others: Sequence[Player]) -> Player:
    taken = {player.name.strip().casefold() for player in others}
    name = next(name for name in ROBOT_NAMES[level] if name.casefold() not in taken)
    robot = Player(name, is_robot=True, level=level)
    characters = free_characters(robot, [other.character for other in others])
    return robot._replace(character=characters[0])
