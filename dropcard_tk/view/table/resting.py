"""The cards and tokens of a table at rest. Every animation ends on this."""

from dropcard_tk.controller.table.mood import Mood
from dropcard_tk.engine.actions import Draw, Move
from dropcard_tk.engine.cards import DECK, Card
from dropcard_tk.engine.legality import legal_actions
from dropcard_tk.engine.match import Position
from dropcard_tk.engine.observation import Observation, Phase
from dropcard_tk.view.drawing import theme
from dropcard_tk.view.drawing.portraits import colour_of
from dropcard_tk.view.table.fixed_row import fixed_row
from dropcard_tk.view.table.folded_row import folded_row
from dropcard_tk.view.table.layout import GRID_CARD, ROW_CARD, Layout
from dropcard_tk.view.table.pieces import CardPiece, Piece, Token
from dropcard_tk.view.table.row import COUNTED, RAISED, REACHABLE, READABLE, Row, spread

_NUDGE = 8
_FEW, _CROWDED = 4, 40  # with more than a few cards to read, each shows less of itself


def reachable(seen: Observation) -> dict[int, Draw | Move]:
    """The places that a draw or a move can turn up now."""
    return {seen.target(a): a for a in legal_actions(seen) if isinstance(a, Draw | Move)}


def resting_row(layout: Layout, position: Position) -> Row:
    seen = position.seen
    targets = reachable(seen)
    notable = [p for p, card in enumerate(seen.row) if card and _is_notable(seen, card)]
    row: Row
    if layout.is_folded:
        row = folded_row(layout.row, position)
    elif seen.rules.shows_counted:
        row = fixed_row(layout.row, position)
    else:
        row = spread(
            layout.row,
            seen.row,
            seen.gap if seen.phase is Phase.MOVE else None,
            _room_wanted(seen, notable),
        )
    for place in notable:
        if (card := seen.row[place]) in seen.lost:
            owner = seen.lost.index(card)
            share = 1 if owner == seen.winner else _NUDGE / RAISED
            row.raise_card(place, colour_of(layout.outfits[owner].character), share)
    for place in range(len(seen.row)) if seen.winner is not None else ():
        row.cards[place] = row.cards[place]._replace(is_dim=place not in notable)
    for place in targets:
        row.raise_card(place, theme.GOLD)
    return row


def _room_wanted(seen: Observation, notable: list[int]) -> dict[int, float]:
    wanted: dict[int, float] = dict.fromkeys(
        notable, READABLE if len(notable) <= _FEW else _CROWDED
    )
    for place in notable if seen.winner is not None else ():
        if len(notable) <= _FEW or seen.row[place] == seen.lost[seen.winner or 0]:
            wanted[place] = ROW_CARD + 10
    for place, action in reachable(seen).items():
        if isinstance(action, Move):
            wanted |= dict.fromkeys(seen.path(action), COUNTED)
        wanted[place] = REACHABLE if isinstance(action, Move) else ROW_CARD + 12
    return wanted


def _is_notable(seen: Observation, card: Card) -> bool:
    return card in seen.lost or (card.is_joker and seen.phase in (Phase.PICK, Phase.SHUFFLE))


def owners_tokens(layout: Layout, row: Row, seen: Observation) -> list[Token]:
    """The owners' faces, over those lost cards that lie face up."""
    tokens = []
    for place, card in enumerate(seen.row):
        if card and card in seen.lost:
            owner = seen.lost.index(card)
            mood = Mood.DELIGHTED if owner == seen.winner else Mood.CALM
            tokens.append(row.token_over(place, layout.outfits[owner], mood))
    return tokens


def markers(layout: Layout, row: Row, seen: Observation) -> list[Piece]:
    """The counts over the row, and the tokens."""
    pieces: list[Piece] = [*owners_tokens(layout, row, seen)]
    player = layout.outfits[seen.seat]
    for target, action in reachable(seen).items():
        if isinstance(action, Draw):
            pieces.append(row.token_on(target, player))
        else:
            counted = enumerate(seen.path(action), 1)
            pieces += [row.badge(place, str(n), place == target) for n, place in counted]
    if seen.phase is Phase.MOVE:
        pieces.append(row.token_in_gap(player))
    return pieces


def grid_cards(layout: Layout, seen: Observation) -> dict[Card, CardPiece]:
    """The cards that can still be chosen."""
    return {
        card: CardPiece(*layout.grid_place(card).centre, GRID_CARD, card)
        for card in DECK
        if card not in seen.lost
    }


def resting_pieces(
    layout: Layout, position: Position, pointed_at: Card | int | None = None
) -> list[Piece]:
    """`pointed_at` is a card of the grid, or a place in the row."""
    seen = position.seen
    if not seen.row:
        return [
            piece._replace(y=piece.y - _NUDGE / 2, ring=theme.WHITE)
            if card == pointed_at
            else piece
            for card, piece in grid_cards(layout, seen).items()
        ]
    row = resting_row(layout, position)
    pieces = markers(layout, row, seen)
    if isinstance(pointed_at, int):
        row.raise_card(pointed_at, theme.WHITE)
        if seen.phase is Phase.PICK:
            pieces.append(row.token_over(pointed_at, layout.outfits[seen.seat], Mood.HOPEFUL))
        elif seen.phase is Phase.DRAW and not layout.is_folded:
            pieces += _first_count(row, seen, pointed_at)
    return [*row.cards, *pieces]


def _first_count(row: Row, seen: Observation, end: int) -> list[Piece]:
    """The count that would follow from drawing a face-up end card, as in a puzzle."""
    card, step = seen.row[end], -1 if end else 1
    if card is None or card in seen.lost or not 0 < card.number < len(seen.row):
        return []
    counts = range(1, card.number + 1)
    return [row.badge(end + step * n, str(n), n == card.number) for n in counts]
