"""What happens when a callback raises. Left alone, Tk would only print, perhaps to nowhere."""

from types import TracebackType

from dropcard_tk.text import _
from dropcard_tk.text.names import printable
from dropcard_tk.view.navigator import Navigator


class CrashHandler:
    def __init__(self, navigator: Navigator) -> None:
        self._navigator = navigator
        self._has_spoken = False

    def __call__(
        self, _kind: type[BaseException], error: BaseException, _trace: TracebackType | None
    ) -> None:
        from dropcard_tk.storage.error_log import log_error
        from dropcard_tk.view.system_dialogs import show_error

        session, window = self._navigator.session, self._navigator.window
        if isinstance(error, KeyboardInterrupt):
            self._navigator.quit()
            return
        log = log_error(session.home, error)
        if self._has_spoken or window.is_closed:  # a fault in painting would recur without end
            return
        self._has_spoken = True
        if session.game is None or session.game.is_safe:
            message = _("Something went wrong, but your games are safe.")
        else:
            message = _("Something went wrong. Use Save As to keep this match.")
        if log:
            detail = _("The details are in {file}").format(file=printable(str(log)))
        else:
            detail = printable(repr(error))
        try:
            with window.held():
                show_error(window.root, message, detail)
        except Exception as again:
            log_error(session.home, again)
