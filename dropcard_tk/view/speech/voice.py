"""Says one thing after another from a thread, so that no voice can hold up the window."""

from collections.abc import Callable
from queue import SimpleQueue
from threading import Event, Thread

from dropcard_tk.controller.clock import Clock, Timer
from dropcard_tk.text import language
from dropcard_tk.text.names import without_isolates
from dropcard_tk.view.speech.engines import Engine, Utterance

_POLL_SECONDS = 0.1
_SLOWEST = 2.0  # times the usual length
_TO_START_SECONDS = 1.0
_STALLED_SECONDS = 8.0  # past the longest that it could take
_PERMISSION_SECONDS = 125.0  # macOS 14 asks about Personal Voice, and Prism waits two minutes
_NO_MARKUP = str.maketrans("<>[]", "    ")  # some voices read these brackets as markup


class Voice:
    def __init__(
        self,
        make_engine: Callable[[], Engine],
        clock: Clock,
        on_failure: Callable[[Exception | None], object],
    ) -> None:
        """`on_failure` gets the engine's error, or None if it has stalled."""
        self._clock = clock
        self._on_failure = on_failure
        self._watch = Timer(clock)
        self._queue: SimpleQueue[tuple[Utterance, Event] | None] = SimpleQueue()
        self._is_interrupted = Event()
        self._is_done = Event()
        self._has_started = Event()
        self._error: Exception | None = None
        self._is_done.set()
        self._deadline = 0.0
        self._waited = 0.0
        self._created = clock.now()
        self._thread = Thread(target=self._serve, args=(make_engine,), name="voice", daemon=True)
        self._thread.start()

    @property
    def has_words_left(self) -> bool:
        return not self._is_done.is_set() and self._error is None

    @property
    def is_speaking(self) -> bool:
        """False once the words should have ended, so that a stalled voice holds nothing up."""
        return self.has_words_left and self._clock.now() < self._deadline

    def say(self, words: str, rate: int) -> None:
        plain = without_isolates(words).translate(_NO_MARKUP)
        utterance = Utterance(plain, language(), rate, self._is_interrupted)
        start = self._deadline if self.is_speaking else self._clock.now()
        self._deadline = start + _TO_START_SECONDS + _SLOWEST * utterance.usual_seconds
        self._is_done = Event()
        self._queue.put((utterance, self._is_done))
        self._watch.start(_POLL_SECONDS, self._check)

    def interrupt(self) -> None:
        self._is_interrupted.set()
        self._is_interrupted = Event()
        self._deadline = min(self._deadline, self._clock.now())

    def close(self) -> None:
        self.interrupt()
        self._watch.stop()
        self._queue.put(None)
        self._thread.join(timeout=0.2)

    def _check(self) -> None:
        is_done = self._is_done.is_set()
        now = self._clock.now()
        if not self._has_started.is_set():  # the words are then late by as long as that takes
            self._waited = min(now - self._created, _PERMISSION_SECONDS)
        elif is_done:
            self._waited = 0
        has_stalled = not is_done and now > self._deadline + self._waited + _STALLED_SECONDS
        if self._error or has_stalled:
            self._on_failure(self._error)
        elif not is_done:
            self._watch.start(_POLL_SECONDS, self._check)

    def _serve(self, make_engine: Callable[[], Engine]) -> None:
        try:
            engine = make_engine()
            self._has_started.set()
            for utterance, is_done in iter(self._queue.get, None):
                if not utterance.is_interrupted.is_set():
                    engine.speak(utterance)
                is_done.set()
        except Exception as error:  # voices are other people's programs, and fail in many ways
            self._error = error
