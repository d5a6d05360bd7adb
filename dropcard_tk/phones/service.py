"""Serves the phones: it starts and stops the server, and sends them each change."""

import errno
import sys
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from dropcard_tk.controller.clock import Timer
from dropcard_tk.controller.guests.phone_play import PhonePlay
from dropcard_tk.controller.guests.seating import Seating
from dropcard_tk.controller.match.documents import Documents
from dropcard_tk.controller.session import Session
from dropcard_tk.phones.addresses import USUAL_PORT, home_addresses
from dropcard_tk.phones.api import Api
from dropcard_tk.phones.mailbox import Mailbox
from dropcard_tk.phones.server import Server, can_listen_on
from dropcard_tk.phones.stay_awake import StayAwake
from dropcard_tk.storage.errors import describe_os_error
from dropcard_tk.text import _

_PRESENCE_SECONDS = 3.0
_GOODBYE_SECONDS = 2.5  # A phone with no seat asks once a second.
_HELP_AFTER_SECONDS = 30.0
_ANY_FREE_PORT = 0
HAS_WINDOWS_FIREWALL = sys.platform == "win32"


class PhoneService:
    def __init__(
        self,
        session: Session,
        documents: Documents,
        repaint: Callable[[], object],
        files: Mapping[str, Path],
        wake: Callable[[], object],
    ) -> None:
        """`wake` is called from any thread, and must lead the game's thread to call `deliver`."""
        self.server: Server | None = None
        self._explain: Callable[[], str] | None = None
        self._has_unseen_problem = False
        self.addresses: list[str] = []
        self._session = session
        self._presence = session.presence
        self._guard = session.guard
        self._documents = documents
        self._repaint = repaint
        self._files = files
        self._wake = wake
        self.api = self._new_api()
        self._mailbox = Mailbox(wake)
        self._presence_timer = Timer(session.clock)
        self._help_timer = Timer(session.clock)
        self._guard_timer = Timer(session.clock)
        self._goodbye_timer = Timer(session.clock)
        self._leaving_server: Server | None = None
        self._awake = StayAwake(session.clock)

    @property
    def problem(self) -> str | None:
        """Why phones cannot play, and what to try."""
        is_reached = self.server and self.server.site.has_been_reached
        return self._explain() if self._explain and not is_reached else None

    @property
    def waits_for_firewall_warning(self) -> bool:
        return self._explain is _warn_of_firewall

    def start_if_idle(self) -> None:
        """Call on opening the phones' screen. It first shows why a given address has failed."""
        is_idle = self.server is None and not self._has_unseen_problem
        self._has_unseen_problem = False
        # Windows asks as soon as the game listens, and never again after a Cancel.
        must_warn = HAS_WINDOWS_FIREWALL and not self._session.settings.phones_got_through
        if is_idle and must_warn:
            self._explain = _warn_of_firewall
        elif is_idle:
            self.start()

    def start_as_asked(self, address: str, port: int) -> None:
        """For an address from the command line, in whose stead no other is tried."""
        self._has_unseen_problem = not self.start_on(address, port)

    def start(self) -> None:
        """Listen on the likeliest address or, if already listening, on the next one."""
        was_on = self.server and self.server.address
        self.addresses = list(filter(can_listen_on, home_addresses()))
        if not self.addresses:
            self.stop()
            self._explain = lambda: _(
                "This computer is on no home network. Join the Wi-Fi that the phones use, "
                "or a phone's hotspot, and try again."
            )
            return
        index = self.addresses.index(was_on) + 1 if was_on in self.addresses else 0
        address = self.addresses[index % len(self.addresses)]
        if not self.start_on(address, USUAL_PORT):
            self.start_on(address, _ANY_FREE_PORT)

    def start_on(self, address: str, port: int) -> bool:
        self.stop()
        try:
            self.server = Server(address, port, self._files, self.api, self._mailbox)
        except OSError as error:
            self._explain = partial(_explain_refusal, f"{address}:{port}", error)
            return False
        self._help_timer.start(_HELP_AFTER_SECONDS, self._offer_help)
        return True

    def say_goodbye(self) -> None:
        """Stop, but answer so for a moment. A phone with no seat has no poll open to be told by."""
        server = self.server
        self.server = None
        self.stop()
        self._leaving_server = server
        self._goodbye_timer.start(_GOODBYE_SECONDS, self._stop_leaving_server)

    def stop(self) -> None:
        self._stop_leaving_server()
        for timer in (self._presence_timer, self._help_timer, self._guard_timer):
            timer.stop()
        self._awake.stop()
        self.api.roster.close()
        self._mailbox.close()
        if self.server:
            self.server.stop()
        self.server = None
        self._explain = None
        self.api = self._new_api()
        self._mailbox = Mailbox(self._wake)
        self._presence.clear()

    def deliver(self) -> None:
        """Answer the requests that are waiting, and send the snapshots of what they changed."""
        self._mailbox.deliver()
        if self._presence.keys:
            self._session.change_settings(phones_got_through=True)
        if self.api.roster.is_unpublished:
            self.publish()

    def publish(self) -> None:
        """Call whenever the big screen has changed."""
        if self.server:
            self.api.publish()
        self._awake.follow(self._presence.is_any_online)
        if not self._presence.keys:
            return
        if wait := self._guard.phones_wait:
            self._guard_timer.start(wait, self.publish)  # to send the offers then
        if not self._presence_timer.is_running:
            self._presence_timer.start(_PRESENCE_SECONDS, self._check_presence)

    def _new_api(self) -> Api:
        """A new server starts with nobody seated, and unlocked."""
        session = self._session
        form = session.setup_form
        self.seating = Seating(
            session.matches, form, session.people, self._presence, session.big_screen
        )
        play = PhonePlay(self.seating, form, self._documents, session.big_screen, session.pacing)
        return Api(self.seating, play, self._presence, session.settings_store, self._repaint)

    def _stop_leaving_server(self) -> None:
        self._goodbye_timer.stop()
        if self._leaving_server:
            self._leaving_server.stop()
        self._leaving_server = None

    def _check_presence(self) -> None:
        if self.api.update_presence():
            self._repaint()
        elif self._presence.keys:
            self._presence_timer.start(_PRESENCE_SECONDS, self._check_presence)

    def _offer_help(self) -> None:
        self._explain = _explain_silence
        self._repaint()


def _warn_of_firewall() -> str:
    return _(
        "Windows may now ask whether Drop Card can use the network. Choose Allow, which needs "
        "an administrator. After Cancel, Windows blocks phones and does not ask again."
    )


def _explain_silence() -> str:
    if HAS_WINDOWS_FIREWALL:
        return _(
            "No phone has got through. Use this computer's Wi-Fi, and no VPN. If Windows blocks "
            "phones, have an administrator open “Allow an app through Windows Firewall” and tick "
            "Drop Card."
        )
    return _(
        "No phone has got through. Put the phones on this computer's Wi-Fi, not a guest "
        "network. Let Drop Card through the firewall, and turn off any VPN."
    )


def _explain_refusal(address: str, error: OSError) -> str:
    if error.errno == errno.EADDRINUSE:
        sentence = _("Another program is using {place}. Press Try again.")
    else:
        sentence = _("Phones cannot connect at {place}: {reason}. Check the network.")
    return sentence.format(place=address, reason=describe_os_error(error))
