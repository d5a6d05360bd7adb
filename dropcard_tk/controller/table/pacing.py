"""What every table needs in order to keep its pace."""

from typing import NamedTuple

from dropcard_tk.controller.clock import Clock
from dropcard_tk.controller.input_guard import InputGuard
from dropcard_tk.controller.result_hold import ResultHold
from dropcard_tk.controller.settings_store import SettingsStore


class Pacing(NamedTuple):
    clock: Clock
    guard: InputGuard
    result_hold: ResultHold
    settings_store: SettingsStore
