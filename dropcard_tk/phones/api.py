"""Answers the phones' requests from the controller, on the game's own thread."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any

from dropcard_tk.controller.guests.phone_play import LostWishError, PhonePlay
from dropcard_tk.controller.guests.presence import Presence
from dropcard_tk.controller.guests.seating import AsleepError, KnownNameError, Seating
from dropcard_tk.controller.match.live_match import RefusedError
from dropcard_tk.controller.settings_store import SettingsStore
from dropcard_tk.people.casting import as_player
from dropcard_tk.phones.door import seats_to_join
from dropcard_tk.phones.mailbox import Answer, refusal
from dropcard_tk.phones.page_words import for_page
from dropcard_tk.phones.players import looks_json
from dropcard_tk.phones.roster import Phone, Roster, Snapshot, keep_latest
from dropcard_tk.phones.snapshots import Snapshots
from dropcard_tk.text import _, in_language
from dropcard_tk.text.default_names import as_shown
from dropcard_tk.text.languages import Language

Body = dict[str, Any]
_JOIN_ID_LENGTH = 32


class Api:
    def __init__(
        self,
        seating: Seating,
        play: PhonePlay,
        presence: Presence,
        settings: SettingsStore,
        repaint: Callable[[], object],
    ) -> None:
        self._seating = seating
        self._presence = presence
        self._settings = settings
        self.roster = Roster()
        self._play = play
        self._repaint = repaint
        self._joins: dict[object, tuple[Body, Answer]] = {}  # by id, so that a resend seats once
        self._published: object = None

    def publish(self) -> None:
        new_keys = self._seating.follow_renames()
        for phone in self.roster.phones:
            phone.key = new_keys.get(phone.key, phone.key)
        self._drop_freed_phones()
        in_this_language = cache(
            lambda _language: Snapshots(self._play, self._seating, self._settings.value)
        )

        def snapshot_for(phone: Phone) -> Snapshot:
            with in_language(phone.language):
                snapshot = in_this_language(phone.language).for_phone(phone.key)
            return snapshot | {"may_disown": phone.may_disown and self._seating.table is not None}

        table = self._seating.table
        moment = (table, table.revision) if table else None
        self.roster.publish(snapshot_for, has_moved=moment != self._published)
        self._published = moment

    def update_presence(self) -> bool:
        """Note which phones are online, and say whether that has changed."""
        is_online = {phone.key: phone.is_online for phone in self.roster.phones}
        return self._presence.update(is_online)

    def seats(self) -> Answer:
        if self.update_presence():
            self._repaint()
        return Answer(200, seats_to_join(self._seating))

    def join(self, body: Body, earlier: Phone | None, language: Language | None) -> Answer:
        def seat() -> Body:
            key = self._seat(body, earlier, may_take_over=body.get("take_over") is not False)
            phone = Phone(key, language)
            phone.may_disown = self._seating.table is not None
            self.roster.add(phone)
            if earlier:
                self.roster.remove(earlier, "welcome")
            return {"token": phone.token, "seat": self._seating.seat_of(phone.key)}

        join_id = body.get("id")
        if not isinstance(join_id, str) or len(join_id) != _JOIN_ID_LENGTH:
            return self._change(seat)
        asked, answer = self._joins.get(join_id, (None, None))
        if answer and asked == body:
            return answer
        if answer:  # The phone never heard of its first seat, and now gives that back.
            earlier = self.roster.find(answer.body.get("token", "")) or earlier
        answer = self._change(seat)
        keep_latest(self._joins, join_id, (body, answer))
        return answer

    def request(self, route: str, phone: Phone, body: Body) -> Answer:
        """Any request from a phone that has joined."""
        if self.roster.find(phone.token) is None:  # it lost its seat while this was on its way
            return refusal(409, _("That is not possible now."))
        if route in ("act", "table"):
            offer_key = body["action"] if route == "act" else body["press"]
            press = partial(self._press, phone, body["rev"], offer_key)
            return _once(phone.answers, body["id"], partial(self._change, press))
        if route == "react":  # the table shows it by itself, and no snapshot changes
            return _answer(lambda: self._play.react(phone.key, body["reaction"]))
        changes: dict[str, Callable[[], None]] = {
            "character": lambda: self._seating.choose_character(phone.key, body["character"]),
            "mark": lambda: self._play.mark(phone.key, body["card"]),
            "rename": lambda: self._rename(phone, body),
            "leave": lambda: self._leave(phone, body),
            "language": lambda: None,  # it only needs a new snapshot
        }
        return self._change(changes[route])

    def _press(self, phone: Phone, revision: int, offer_key: str) -> None:
        self._play.press(phone.key, offer_key, self.roster.is_current(revision))
        phone.may_disown = False

    def _rename(self, phone: Phone, body: Body) -> None:
        if self._seating.table:
            raise RefusedError(_("That is not possible now."))
        phone.key = self._seat(body, phone, may_take_over=False)

    def _leave(self, phone: Phone, body: Body) -> None:
        self._seating.leave(phone.key, is_going_home=body.get("for_good") is True)
        self.roster.remove(phone, "welcome")

    def _seat(self, body: Body, earlier: Phone | None, may_take_over: bool) -> str:
        self.update_presence()
        earlier_key = None
        if earlier and self.roster.find(earlier.token):
            earlier_key = earlier.key
        if body.get("is_new") is True:
            self._seating.check_is_new(body["name"], earlier_key)
        key = self._seating.join(body["name"], earlier_key, may_take_over)
        for other in self.roster.phones:
            if other.key == key and other is not earlier:
                self.roster.remove(other, "taken")
        return key

    def _drop_freed_phones(self) -> None:
        for phone in self.roster.phones:
            if phone.key not in self._presence.keys:
                self.roster.remove(phone, "freed")

    def _change(self, change: Callable[[], Body | None]) -> Answer:
        answer = _answer(change)
        if answer.status == 200:
            self.roster.expect_publishing()
            self._repaint()
        return answer


def _answer(change: Callable[[], Body | None]) -> Answer:
    try:
        return Answer(200, change() or {})
    except AsleepError as error:
        return Answer(409, {"error": for_page(str(error)), "asleep": as_shown(error.name)})
    except KnownNameError as error:
        player = as_player(error.person)
        known = {"name": as_shown(player.name)} | looks_json(player)
        return Answer(409, {"error": for_page(str(error)), "known": known})
    except LostWishError as error:
        return Answer(409, {"error": for_page(str(error)), "tell": True})
    except RefusedError as error:
        return refusal(409, for_page(str(error)))


def _once(
    answers: dict[object, Answer], request_id: object, answer: Callable[[], Answer]
) -> Answer:
    """A request that is sent again gets its first answer, and changes nothing."""
    if request_id not in answers:
        keep_latest(answers, request_id, answer())
    return answers[request_id]
