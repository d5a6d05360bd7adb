"""Where images wait for the beat that needs them."""

import tkinter as tk
from collections import deque

from PIL.ImageTk import PhotoImage

BEATS_AHEAD = 2


class Wings:
    def __init__(self, master: tk.Misc) -> None:
        # Tk converts an image for the screen when an item first uses it, so this one does, early.
        self._canvas = tk.Canvas(master)
        self._beats: deque[tuple[list[PhotoImage], list[int]]] = deque()

    def begin_beat(self) -> None:
        """Hold images for one more beat, and let go of the beat that is now over."""
        if len(self._beats) > BEATS_AHEAD:
            self._canvas.delete(*self._beats[0][1])
            self._beats.popleft()
        self._beats.append(([], []))

    def hold(self, photo: PhotoImage, for_the_screen: bool) -> None:
        photos, items = self._beats[-1]
        photos.append(photo)
        if for_the_screen:
            items.append(self._canvas.create_image(0, 0, image=photo))

    def clear(self) -> None:
        self._canvas.delete("all")
        self._beats.clear()
