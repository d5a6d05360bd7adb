"""What happens when a callback raises. Left alone, Tk would only print, perhaps to nowhere."""

import tkinter as tk
from types import TracebackType

from dropcard_tk.storage.error_log import log_error
from dropcard_tk.text import _
from dropcard_tk.text.names import printable
from dropcard_tk.view.drawing import theme
from dropcard_tk.view.drawing.resources import bundle_is_intact
from dropcard_tk.view.shell.navigator import Navigator
from dropcard_tk.view.shell.system_dialogs import show_error


class CrashHandler:
    def __init__(self, navigator: Navigator) -> None:
        self._navigator = navigator
        self._has_reported = False

    def __call__(
        self, _kind: type[BaseException], error: BaseException, _trace: TracebackType | None
    ) -> None:
        if isinstance(error, KeyboardInterrupt):
            self._navigator.interrupt()
        elif bundle_is_intact():
            self._report(error)
        elif not self._navigator.window.is_closed:
            self._explain_missing_files()

    def _report(self, error: BaseException) -> None:
        session = self._navigator.session
        window = self._navigator.window
        log = log_error(session.home, error)
        if self._has_reported or window.is_closed:  # a fault in painting would recur without end
            return
        self._has_reported = True
        match = session.matches.current
        if match is None or match.saver.is_safe:
            message = _("Something went wrong, but your matches are safe.")
        else:
            message = _("Something went wrong. Use Save As to keep this match.")
        if log:
            detail = _("The details are in {file}").format(file=printable(str(log)))
        else:
            detail = printable(repr(error))
        try:
            show_error(window, message, detail)
        except Exception as again:
            log_error(session.home, again)

    def _explain_missing_files(self) -> None:
        """Use plain widgets, since Tk's dialogs and our own pictures were among the lost files."""
        window = self._navigator.window
        close = self._navigator.close
        window.begin_modal()
        words = _(
            "Something has deleted the temporary files that Drop Card runs from. "
            "Close it, start it again and press Continue."
        )
        font = window.fonts.font(window.scene.px(28))
        lines = window.scene.typeset(
            words, width=900, size=28, bold=False, lines=4, height=200
        ).lines
        page = tk.Label(window.root, text="\n".join(lines), font=font)
        page.configure(background=theme.DARK, foreground=theme.CREAM)
        page.place(relwidth=1, relheight=1)
        button = tk.Button(page, text=window.fonts.drawable(_("Close")), font=font, command=close)
        button.place(relx=0.5, rely=0.7, anchor="center")
        # Tk would pass the key on to a window that is no longer there.
        button.bind("<Return>", lambda _event: window.root.after_idle(close))

        def focus_on(widget: tk.Widget, sentence: str) -> str:
            widget.focus_force()
            if window.speech:
                window.speech.interrupt()
                window.speech.say(sentence)
            return "break"

        # The page has the focus first, so an Enter that was meant for the game closes nothing.
        page.bind("<Return>", lambda _event: focus_on(page, words))
        page.bind("<Tab>", lambda _event: focus_on(button, _("Close")))
        focus_on(page, words)
        window.root.protocol("WM_DELETE_WINDOW", close)
        window.root.title(_("Files are missing") + " - Drop Card")
