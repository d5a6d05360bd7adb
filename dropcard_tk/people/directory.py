"""Finds the person behind an id, a name or a seat."""

from dropcard_tk.engine.players import Player
from dropcard_tk.people.names import name_key, seat_key
from dropcard_tk.people.person import People, Person
from dropcard_tk.text.default_names import is_default


class Directory:
    def __init__(self, people: People) -> None:
        self.people = people
        self._by_id: dict[str, Person] = {}
        self._by_name: dict[str, list[Person]] = {}
        self._by_earlier_name: dict[str, Person] = {}
        self._by_name_in_match: dict[tuple[str, str], Person] = {}
        for person in people.people:
            self._by_id[person.id] = person
            if not person.is_removed:
                self._by_name.setdefault(name_key(person.name), []).append(person)
            self._add_earlier_selves(person)

    def with_id(self, person_id: str) -> Person | None:
        """It follows a merge, and finds someone who has been removed too."""
        return self._by_id.get(person_id)

    def living(self, person_id: str) -> Person | None:
        person = self.with_id(person_id)
        return None if person is None or person.is_removed else person

    def named(self, name: str) -> Person | None:
        """Whoever has that name today. Old saves can give two people names that read the same."""
        namesakes = self._by_name.get(name_key(name), [])
        if len(namesakes) > 1:
            for person in namesakes:
                if seat_key(person.name) == seat_key(name):
                    return person
        return namesakes[0] if namesakes else None

    def once_named(self, name: str) -> Person | None:
        """Whoever has given up that name, even if they have since been removed."""
        return self._by_earlier_name.get(name_key(name))

    def in_seat(self, player: Player, match_id: str) -> Person | None:
        """The person in a saved match's seat, even if they have since been removed."""
        if player.is_robot:
            return None
        return (
            self.with_id(player.person_id)
            or self._by_name_in_match.get((name_key(player.name), match_id))
            or self.named(player.name)
            or self.once_named(player.name)
        )

    def key_of(self, player: Player, match_id: str) -> str:
        """Whose results that seat's are. A robot never shares a person's, even under their name."""
        if person := self.in_seat(player, match_id):
            return person.id
        kind = "robot" if player.is_robot else "name"
        return f"{kind}:{name_key(player.name)}"

    def usual_animal(self, name: str) -> str:
        """The animal that someone new of that name has been before, if any."""
        return self.people.old_characters.get(seat_key(name), "")

    def _add_earlier_selves(self, person: Person) -> None:
        for merged_id in person.merged_ids:
            self._by_id.setdefault(merged_id, person)
        for name, match_ids in person.earlier_names.items():
            key = name_key(name)
            for match_id in match_ids:
                self._by_name_in_match[key, match_id] = person
            if not is_default(name):  # Tomorrow's "Player 2" is someone else.
                self._by_earlier_name[key] = person
