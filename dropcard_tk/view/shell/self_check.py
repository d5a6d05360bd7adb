"""`--self-check`: whether this copy of the game has all of its parts."""

import sys
import tkinter as tk
from importlib import import_module
from pathlib import Path

from PIL.ImageTk import PhotoImage
from tinytag import TinyTag

from dropcard_tk.controller import routes
from dropcard_tk.engine.cards import DECK
from dropcard_tk.engine.cast import ANIMALS, ROBOTS
from dropcard_tk.people.hats import ANIMALS_WITH_A_HAT, CROWN, HATS
from dropcard_tk.phones.server import page_files
from dropcard_tk.storage.settings import Back, Settings
from dropcard_tk.text import in_language
from dropcard_tk.text.languages import LANGUAGES
from dropcard_tk.text.names import card_name
from dropcard_tk.view.drawing import cards, shapes
from dropcard_tk.view.drawing.graphemes import graphemes
from dropcard_tk.view.drawing.picture import load_png
from dropcard_tk.view.drawing.portraits import sheet_of
from dropcard_tk.view.drawing.qr import qr_code
from dropcard_tk.view.drawing.resources import FONT, IMAGES
from dropcard_tk.view.shell.desktops.desktop import Desktop
from dropcard_tk.view.shell.navigator import screen_class
from dropcard_tk.view.sound.names import SOUND_NAMES, file_of
from dropcard_tk.view.speech.engines import HAS_PRISM


def check_parts(desktop: Desktop) -> None:
    """Raises whatever the first missing or damaged part causes."""
    root = desktop.root
    _check_tcl_is_our_own(root)
    looks = [Settings(back=back) for back in Back]
    looks.append(Settings(four_colours=True))
    files = {cards.file_for(face, look) for face in (None, *DECK) for look in looks}
    glyphs = (f"glyphs/{name}" for name in shapes.GLYPHS)
    files |= set(map(sheet_of, (*ANIMALS, *ROBOTS)))
    files |= {f"hats/{hat}" for hat in (*HATS, CROWN, *ANIMALS_WITH_A_HAT)}
    for name in (*sorted(files), *glyphs, "logo", "window-icon", "crown", "flame"):
        PhotoImage(load_png(name), master=root)
    for file in page_files(IMAGES, FONT).values():
        file.read_bytes()
    PhotoImage(qr_code("Drop Card", 100).image(), master=root)
    for route in routes.ALL:
        screen_class(route)
    for name in SOUND_NAMES:
        _check_sound(file_of(name))
    import_module("just_playback")
    import_module("wakepy")
    for language in LANGUAGES.values():
        with in_language(language):
            desktop.fonts.drawable(card_name(DECK[0]))
    graphemes("é")
    if HAS_PRISM:
        import_module("prism")


def _check_tcl_is_our_own(root: tk.Tk) -> None:
    """An executable that borrows the machine's scripts would fail on one without them."""
    bundle = getattr(sys, "_MEIPASS", None)
    if bundle and sys.platform != "darwin":
        for variable in ("tcl_library", "tk_library"):
            folder = str(root.getvar(variable))
            is_in_its_library = folder.startswith("//zipfs:/")  # as Tcl 9 has them
            is_unpacked = Path(folder).resolve().is_relative_to(Path(bundle).resolve())
            if not (is_in_its_library or is_unpacked):
                raise FileNotFoundError(f"{variable} is not in the executable")


def _check_sound(path: Path) -> None:
    if not TinyTag.get(path).duration:
        raise ValueError(f"{path.name} is damaged")
