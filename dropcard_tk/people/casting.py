"""Puts people in their seats, under the names and in the looks that they have today."""

from collections.abc import Sequence

from dropcard_tk.engine.cast import cast
from dropcard_tk.engine.players import FEWEST_PLAYERS, Player, name_problems
from dropcard_tk.people.directory import Directory
from dropcard_tk.people.hats import CROWN
from dropcard_tk.people.names import seat_key
from dropcard_tk.people.person import OutdatedError, Person
from dropcard_tk.text.people_notices import explain_one_person, explain_removed


def as_player(person: Person) -> Player:
    player = Player(person.name, character=person.character, hat=person.hat, person_id=person.id)
    (with_character,) = cast([player])
    return with_character._replace(screen_order=None)


def as_today(players: Sequence[Player], directory: Directory, match_id: str) -> tuple[Player, ...]:
    """A match's players. Its own names stay if today's would give two seats the same one."""
    dressed = [_dressed(player, directory, match_id) for player in players]
    if any(name_problems([player.name for player in dressed])):
        pairs = zip(dressed, players, strict=True)
        dressed = [today._replace(name=then.name) for today, then in pairs]
    return cast(_with_own_characters(dressed, players))


def _dressed(player: Player, directory: Directory, match_id: str) -> Player:
    person = directory.in_seat(player, match_id)
    if person is None:
        return player._replace(character=player.character or directory.usual_animal(player.name))
    if person.is_removed:
        return player._replace(person_id=person.id)
    return player._replace(
        name=person.name,
        character=person.character or player.character,
        hat=CROWN if player.hat == CROWN else person.hat,
        person_id=person.id,
    )


def _with_own_characters(dressed: list[Player], players: Sequence[Player]) -> list[Player]:
    """If two people are the same animal, the match's own choice of animals tells them apart."""
    characters = [player.character for player in dressed if player.character]
    if len(set(characters)) == len(characters):
        return dressed
    pairs = zip(dressed, players, strict=True)
    return [today._replace(character=then.character or today.character) for today, then in pairs]


def for_rematch(players: Sequence[Player], directory: Directory, match_id: str) -> list[Player]:
    """That match's people as they are today, each in one seat. Raises `OutdatedError`."""
    seated: dict[str, Player] = {}
    for player in players:
        person = directory.in_seat(player, match_id)
        if person and person.is_removed:
            raise OutdatedError(explain_removed(person.name))
        key = person.id if person else f"seat:{seat_key(player.name)}"
        if key not in seated or player.hat == CROWN:
            seated[key] = player
    remaining = list(seated.values())
    if len(remaining) < FEWEST_PLAYERS:
        raise OutdatedError(explain_one_person(player.name for player in players))
    left_to_right = sorted(remaining, key=lambda player: player.screen_order or 0)
    placed = [player._replace(screen_order=left_to_right.index(player)) for player in remaining]
    return list(as_today(placed, directory, match_id))
