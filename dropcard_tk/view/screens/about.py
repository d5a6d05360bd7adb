"""The version, the credits, and the licence notices of all that is bundled."""

import gzip
from functools import cached_property
from math import ceil
from textwrap import wrap

from dropcard_tk import __version__
from dropcard_tk.text import _
from dropcard_tk.text.names import printable
from dropcard_tk.view.controls.screen import PagedScreen
from dropcard_tk.view.controls.widgets import heading, pager
from dropcard_tk.view.drawing import shapes, theme
from dropcard_tk.view.drawing.geometry import Box
from dropcard_tk.view.drawing.resources import BUNDLE_NOTICES, IMAGES
from dropcard_tk.view.drawing.scene import Scene

_LINES = 26
_PITCH = 22.5


class AboutScreen(PagedScreen):
    @property
    def caption(self) -> str:
        return _("About")

    @cached_property
    def _notices(self) -> list[str]:
        if BUNDLE_NOTICES.exists():
            text = gzip.decompress(BUNDLE_NOTICES.read_bytes()).decode("utf-8")
        else:
            text = (IMAGES / "FONT-LICENSE.txt").read_text("utf-8")
        lines: list[str] = []
        for line in text.splitlines():
            lines += wrap(line, 100) or [""]
        return lines

    @property
    def pages(self) -> int:
        return 1 + ceil(len(self._notices) / _LINES)

    def compose(self, scene: Scene) -> None:
        title = _("Licence notices") if self.page else self.caption
        body = heading(scene, title, self.escape)
        sheet = body.strip(0, body.height - 62)
        scene.panel(sheet)
        if self.page:
            first = (self.page - 1) * _LINES
            for index, line in enumerate(self._notices[first : first + _LINES]):
                with scene.mirrored(None):  # they are in English
                    scene.text(line, sheet.inset(60).strip(12 + _PITCH * index, _PITCH), 16)
        else:
            self._compose_credits(scene, sheet.inset(80))
        pager(scene, body.strip(-48, 48), self.page, self.pages, self.turn_page)

    def _compose_credits(self, scene: Scene, box: Box) -> None:
        scene.put(shapes.logo(scene.px(560)), box.centre[0], box.y + 130)
        version = _("Version {}").format(__version__)
        scene.text(version, box.strip(210, 44), 26, bold=True, anchor="center", spoken=True)
        home = printable(str(self.app.session.home))
        paragraphs = (
            _("The cards and sounds are Drop Card's own. Their lettering is Roboto Slab."),
            _("It runs on Python, Tcl/Tk and Pillow. The next pages hold the licence notices."),
            _("Matches and settings are kept in {}").format(home),
        )
        for index, paragraph in enumerate(paragraphs):
            line = box.strip(300 + 76 * index, 64)
            scene.text(paragraph, line, 20, theme.MUTED, anchor="center", lines=2, spoken=True)
