"""The executable, and a desktop's screen saver on a message bus of the test's own."""

import subprocess
import time

from jeepney import HeaderFields, MessageType, new_method_return
from jeepney.bus_messages import message_bus
from jeepney.io.blocking import open_dbus_connection

from tests.frozen.program import TIMEOUT_SECONDS
from tests.phones.client import Client


def next_call(connection):
    while (
        message := connection.receive(timeout=TIMEOUT_SECONDS)
    ).header.message_type is not MessageType.method_call:
        pass
    return message


def test_the_screen_saver_is_held_off_once_a_phone_has_joined(linux, tmp_path_factory):
    socket = tmp_path_factory.mktemp("bus") / "socket"
    command = ["dbus-daemon", "--session", "--print-address", f"--address=unix:path={socket}"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as bus:
        try:
            address = bus.stdout.readline().strip()
            with open_dbus_connection(address) as saver:
                saver.send_and_get_reply(message_bus.RequestName("org.freedesktop.ScreenSaver"))
                linux.env["DBUS_SESSION_BUS_ADDRESS"] = address
                linux.start("--phones", "127.0.0.1:0")
                phone = Client(linux.read_link(), lambda: time.sleep(0.01))
                assert phone.join("Ana")[0] == 200
                call = next_call(saver)
                assert call.header.fields[HeaderFields.member] == "Inhibit"
                saver.send(new_method_return(call, "u", (1,)))
                linux.quit()
        finally:
            bus.terminate()
