"""Finds the person behind an id, a name or a seat."""

from functools import lru_cache

from dropcard_tk.engine.players import Player, name_key
from dropcard_tk.storage.person import People, Person
from dropcard_tk.text.default_names import in_english, is_default


@lru_cache(maxsize=256)
def key_of_name(name: str) -> str:
    """It is the same for "Player 2" in every language."""
    return name_key(in_english(name))


class Directory:
    def __init__(self, people: People) -> None:
        self.people = people
        self._by_id: dict[str, Person] = {}
        self._by_name: dict[str, Person] = {}
        self._by_earlier_name: dict[str, Person] = {}
        self._by_name_in_match: dict[tuple[str, str], Person] = {}
        for person in people.people:
            self._by_id[person.id] = person
            if not person.is_removed:
                self._by_name.setdefault(key_of_name(person.name), person)
            self._add_earlier_selves(person)

    def with_id(self, person_id: str) -> Person | None:
        return self._by_id.get(person_id)

    def named(self, name: str) -> Person | None:
        """Whoever has that name today."""
        return self._by_name.get(key_of_name(name))

    def find(self, person: Person) -> Person | None:
        """The same person as they are now. Another window may have stored them under another id."""
        return self.with_id(person.id) or self.named(person.name)

    def in_seat(self, player: Player, match_id: str) -> Person | None:
        """The person in a saved match's seat, even if they have since been removed."""
        if player.is_robot:
            return None
        key = key_of_name(player.name)
        return (
            self._by_id.get(player.person_id)
            or self._by_name_in_match.get((key, match_id))
            or self._by_name.get(key)
            or self._by_earlier_name.get(key)
        )

    def key_of(self, player: Player, match_id: str) -> str:
        """Whose results that seat's are. A robot never shares a person's, even under their name."""
        if person := self.in_seat(player, match_id):
            return person.id
        kind = "robot" if player.is_robot else "name"
        return f"{kind}:{key_of_name(player.name)}"

    def _add_earlier_selves(self, person: Person) -> None:
        for merged_id in person.merged_ids:
            self._by_id.setdefault(merged_id, person)
        for name, match_ids in person.earlier_names.items():
            key = key_of_name(name)
            for match_id in match_ids:
                self._by_name_in_match[key, match_id] = person
            if not is_default(name):  # Tomorrow's "Player 2" is someone else.
                self._by_earlier_name[key] = person
