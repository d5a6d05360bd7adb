"""A puzzle's table with no window."""

from dropcard_tk.controller.table.puzzle import PuzzleTable
from dropcard_tk.controller.table.puzzle_offers import position_offers, puzzle_tools
from dropcard_tk.engine.legality import legal_actions
from tests.support import FakeDisplay, FakeRoutes, new_session


class Solving:
    def __init__(self, home, puzzle_id, auto_count=False, guided=False, session=None):
        self.session = session or new_session(home)
        self.session.change_settings(auto_count=auto_count)
        self.clock = self.session.clock
        self.table = PuzzleTable(puzzle_id, self.session.journey, self.session.pacing)
        FakeDisplay(self.table)
        if self.table.guide.is_running and not guided:
            self.table.skip_guide()

    def play(self, *actions):
        for action in actions:
            self.table.act(action)
            self.clock.advance(60)

    def play_as_hinted(self):
        self.table.show_hint()
        self.play(self.table.hint.action)

    def lose(self):
        """Go the wrong way at the start, and play on until that shows."""
        table = self.table
        self.play(*set(legal_actions(table.position.seen)) - {table.puzzle.solution[0]})
        while table.needs_a_person:
            self.play(legal_actions(table.position.seen)[0])

    @property
    def buttons(self):
        return position_offers(self.table, FakeRoutes(), None).buttons

    @property
    def tools(self):
        return {
            offer.key: offer
            for offer in puzzle_tools(self.table, self.table.view, FakeRoutes()).bar
        }

    @property
    def stars(self):
        return new_session(self.session.home).journey.person.stars
