"""The cards and tokens of a table at rest. Every animation ends on this."""

from dropcard_tk.engine.actions import Draw, Move
from dropcard_tk.engine.cards import DECK, Card
from dropcard_tk.engine.legality import legal_actions
from dropcard_tk.engine.observation import Observation, Phase
from dropcard_tk.view.drawing import theme
from dropcard_tk.view.drawing.portraits import Mood, colour_of
from dropcard_tk.view.table.layout import GRID_CARD, ROW_CARD, Layout
from dropcard_tk.view.table.pieces import CardPiece, Piece
from dropcard_tk.view.table.row import COUNTED, RAISED, REACHABLE, READABLE, Row, spread

_NUDGE = 8
_FEW, _CROWDED = 4, 40  # with more than a few cards to read, each shows less of itself


def reachable(seen: Observation) -> dict[int, Draw | Move]:
    """The places that a draw or a move can turn up now."""
    return {seen.target(a): a for a in legal_actions(seen) if isinstance(a, Draw | Move)}


def still_row(layout: Layout, seen: Observation) -> Row:
    targets = reachable(seen)
    wanted: dict[int, float] = {}
    for place, action in targets.items():
        if isinstance(action, Move):
            wanted |= dict.fromkeys(seen.path(action), COUNTED)
        wanted[place] = REACHABLE if isinstance(action, Move) else ROW_CARD + 12
    notable = [p for p, card in enumerate(seen.row) if card and _is_notable(seen, card)]
    wanted = dict.fromkeys(notable, READABLE if len(notable) <= _FEW else _CROWDED) | wanted

    row = spread(layout.row, seen.row, seen.gap if seen.phase is Phase.MOVE else None, wanted)
    for place in notable:
        if (card := seen.row[place]) in seen.lost:
            owner = seen.lost.index(card)
            height = RAISED if owner == seen.winner else _NUDGE
            row.raise_card(place, colour_of(layout.characters[owner]), height)
    for place in targets:
        row.raise_card(place, theme.GOLD)
    return row


def _is_notable(seen: Observation, card: Card) -> bool:
    return card in seen.lost or (card.is_joker and seen.phase in (Phase.PICK, Phase.SHUFFLE))


def markers(layout: Layout, row: Row, seen: Observation) -> list[Piece]:
    """The counts over the row, the player's token, and owners' faces over their cards."""
    pieces: list[Piece] = []
    for place, card in enumerate(seen.row):
        if card and card in seen.lost:
            owner = seen.lost.index(card)
            mood = Mood.DELIGHTED if owner == seen.winner else Mood.CALM
            pieces.append(row.token_over(place, layout.characters[owner], mood))
    player = layout.characters[seen.seat]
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


def still(layout: Layout, seen: Observation, pointed_at: Card | int | None = None) -> list[Piece]:
    """`pointed_at` is a card of the grid, or a place in the row."""
    if not seen.row:
        return [
            piece._replace(y=piece.y - _NUDGE / 2, ring=theme.WHITE)
            if card == pointed_at
            else piece
            for card, piece in grid_cards(layout, seen).items()
        ]
    row = still_row(layout, seen)
    pieces = markers(layout, row, seen)
    if isinstance(pointed_at, int):
        row.raise_card(pointed_at, theme.WHITE)
        if seen.phase is Phase.PICK:
            pieces.append(row.token_over(pointed_at, layout.characters[seen.seat], Mood.HOPEFUL))
    return [*row.cards, *pieces]
