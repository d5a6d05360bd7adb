"""The cards and tokens of a table at rest. Every animation ends on this."""

from collections.abc import Collection, Sequence

from dropcard_tk.controller.table.description import resting_moods
from dropcard_tk.controller.table.mood import Mood
from dropcard_tk.controller.table.reach import count_after_draw, reaches
from dropcard_tk.engine.cards import DECK, Card
from dropcard_tk.engine.match import Position
from dropcard_tk.engine.observation import Observation, Phase
from dropcard_tk.view.drawing import theme
from dropcard_tk.view.drawing.portraits import colour_of
from dropcard_tk.view.table.fixed_row import fixed_row
from dropcard_tk.view.table.folded_row import folded_row
from dropcard_tk.view.table.layout import GRID_CARD, ROW_CARD, Layout, RowStyle
from dropcard_tk.view.table.open_row import open_row
from dropcard_tk.view.table.pieces import CardPiece, Piece, Token
from dropcard_tk.view.table.row import COUNTED, REACHABLE, READABLE, Row, spread

_NUDGE = 8
_FEW = 4  # With more cards than this to read, each shows less of itself.
_CROWDED = 40


def resting_row(layout: Layout, position: Position) -> Row:
    seen = position.seen
    notable = [index for index, card in enumerate(seen.row) if card and _is_notable(seen, card)]
    row: Row
    if layout.row_style is RowStyle.NUMBERED:
        row = folded_row(layout.row, position)
    elif layout.row_style is RowStyle.OPEN:
        row = open_row(layout.row, position)
        _put_owners_on_cards(layout, row, seen)
    elif layout.is_puzzle:
        row = fixed_row(layout.row, position)
    else:
        gap = seen.gap if seen.phase is Phase.MOVE else None
        row = spread(layout.row, seen.row, gap, _room_wanted(seen, notable))
    for index in notable:
        card = seen.row[index]
        if _is_lost(seen, card):
            owner = seen.lost.index(card)
            share = 1 if owner == seen.winner else row.nudge
            row.raise_card(index, colour_of(layout.outfits[owner].character), share)
    if seen.phase is Phase.OVER:
        for index in range(len(seen.row)):
            row.cards[index] = row.cards[index]._replace(is_dim=index not in notable)
    for reach in reaches(seen):
        row.raise_card(reach.target, theme.GOLD)
    return row


def _put_owners_on_cards(layout: Layout, row: Row, seen: Observation) -> None:
    for seat, card in enumerate(seen.lost):
        if card in seen.row and _is_lost(seen, card):
            index = seen.row.index(card)
            mood = resting_moods(seen)[seat]
            row.cards[index] = row.cards[index]._replace(owner=(layout.outfits[seat], mood))


def _room_wanted(seen: Observation, notable: list[int]) -> dict[int, float]:
    are_few = len(notable) <= _FEW
    wanted: dict[int, float] = dict.fromkeys(notable, READABLE if are_few else _CROWDED)
    if seen.winner is not None:
        for index in notable:
            if are_few or seen.row[index] == seen.lost[seen.winner]:
                wanted[index] = ROW_CARD + 10
            if index and seen.row[index] == seen.lost[seen.winner]:
                wanted[index - 1] = ROW_CARD + 10  # Or its number would show below the raised card.
    for reach in reaches(seen):
        wanted |= dict.fromkeys(reach.path, COUNTED)
        wanted[reach.target] = REACHABLE if reach.path else ROW_CARD + 12
    return wanted


def _is_notable(seen: Observation, card: Card | None) -> bool:
    is_giving_picks = card in seen.turned_jokers and seen.winner is None
    return is_giving_picks or _is_lost(seen, card)


def _is_lost(seen: Observation, card: Card | None) -> bool:
    """A joker that has been found is an ordinary joker from then on."""
    is_over = seen.winner is not None
    return card in seen.lost and (is_over or seen.lost.index(card) not in seen.found)


def owners_tokens(layout: Layout, row: Row, seen: Observation) -> list[Token]:
    """The owners' faces, which mark those lost cards that lie face up."""
    if layout.row_style is RowStyle.OPEN:
        return []
    token_for = row.token_over if seen.winner is None else row.token_after_win
    tokens = []
    for index, card in enumerate(seen.row):
        if card and card in seen.lost:
            owner = seen.lost.index(card)
            mood = Mood.DELIGHTED if owner == seen.winner else Mood.CALM
            tokens.append(token_for(index, layout.outfits[owner], mood))
    return tokens


def markers(layout: Layout, row: Row, seen: Observation) -> list[Piece]:
    """The counts over the row, and the tokens."""
    pieces: list[Piece] = [*owners_tokens(layout, row, seen)]
    player = layout.outfits[seen.seat]
    for reach in reaches(seen):
        if reach.path:
            pieces += count_badges(row, reach.path)
        elif not layout.is_puzzle:  # There, a face on a card says whose card it is.
            pieces.append(row.token_on(reach.target, player))
    if seen.phase is Phase.MOVE:
        pieces.append(row.token_in_gap(player))
    return pieces


def grid_cards(
    layout: Layout, seen: Observation, held: Collection[Card] = ()
) -> dict[Card, CardPiece]:
    """The cards that can still be chosen."""
    return {
        card: CardPiece(*layout.grid_box(card).centre, GRID_CARD, card)
        for card in DECK
        if card not in seen.lost and card not in held
    }


def resting_pieces(
    layout: Layout,
    position: Position,
    pointed_at: Card | int | None = None,
    held: Collection[Card] = (),
) -> list[Piece]:
    """`pointed_at` is a card of the grid, or an index in the row."""
    seen = position.seen
    if not seen.row:
        grid = grid_cards(layout, seen, held)
        if isinstance(pointed_at, Card) and pointed_at in grid:
            piece = grid[pointed_at]
            grid[pointed_at] = piece._replace(y=piece.y - _NUDGE / 2, ring=theme.WHITE)
        return list(grid.values())
    row = resting_row(layout, position)
    pieces = markers(layout, row, seen)
    if isinstance(pointed_at, int):
        row.raise_card(pointed_at, theme.WHITE)
        if seen.phase is Phase.PICK:
            pieces.append(row.token_over(pointed_at, layout.outfits[seen.seat], Mood.HOPEFUL))
        elif seen.phase is Phase.DRAW and layout.row_style is not RowStyle.NUMBERED:
            pieces += count_badges(row, count_after_draw(seen, pointed_at))
    return [*row.cards, *pieces]


def count_badges(row: Row, path: Sequence[int]) -> list[Piece]:
    badges: list[Piece] = []
    for number, index in enumerate(path, start=1):
        is_last = number == len(path)
        badges.append(row.badge(index, str(number), is_last))
    return badges
