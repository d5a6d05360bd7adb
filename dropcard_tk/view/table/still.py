"""The cards and tokens of a table at rest. Every animation ends on this."""

from dropcard_tk.engine.actions import Draw, Move
from dropcard_tk.engine.cards import DECK, Card
from dropcard_tk.engine.legality import legal_actions
from dropcard_tk.engine.observation import Observation, Phase
from dropcard_tk.view.drawing import theme
from dropcard_tk.view.table.layout import GRID_CARD, ROW_CARD, Layout
from dropcard_tk.view.table.pieces import CardPiece, Piece, Token
from dropcard_tk.view.table.row import COUNTED, RAISED, REACHABLE, READABLE, Row, spread

_NUDGE = 8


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
    wanted = dict.fromkeys(notable, READABLE if len(notable) <= 4 else 40) | wanted

    row = spread(layout.row, seen.row, seen.gap if seen.phase is Phase.MOVE else None, wanted)
    for place in notable:
        if (card := seen.row[place]) in seen.lost:
            owner = seen.lost.index(card)
            is_found = owner == seen.winner
            row.raise_card(place, theme.SEATS[owner], RAISED if is_found else _NUDGE)
    for place in targets:
        row.raise_card(place, theme.GOLD)
    return row


def _is_notable(seen: Observation, card: Card) -> bool:
    return card in seen.lost or (card.is_joker and seen.phase in (Phase.PICK, Phase.SHUFFLE))


def markers(row: Row, seen: Observation) -> list[Piece]:
    """The counts over the row, the token in the gap, and owners' tokens over lost cards."""
    pieces: list[Piece] = []
    for place, card in enumerate(seen.row):
        if card and card in seen.lost:
            pieces.append(Token(*row.badge(place, "", False)[:2], seen.lost.index(card), "", 30))
    for target, action in reachable(seen).items():
        if isinstance(action, Draw):
            pieces.append(row.badge(target, "down", True))
        else:
            counted = enumerate(seen.path(action), 1)
            pieces += [row.badge(place, str(n), place == target) for n, place in counted]
    if seen.phase is Phase.MOVE:
        pieces.append(row.token_in_gap(seen.seat))
    return pieces


def grid_cards(layout: Layout, seen: Observation) -> dict[Card, CardPiece]:
    """The cards that can still be chosen."""
    return {
        card: CardPiece(*layout.grid_place(card).centre, GRID_CARD, card)
        for card in DECK
        if card not in seen.lost
    }


def still(
    layout: Layout,
    seen: Observation,
    hovered: Card | int | None = None,
    focused: Card | int | None = None,
) -> list[Piece]:
    """`hovered` and `focused` are a card of the grid, or a place in the row."""
    if not seen.row:
        return [
            _pointed_at(piece, card == hovered, card == focused)
            for card, piece in grid_cards(layout, seen).items()
        ]
    row = still_row(layout, seen)
    pieces = markers(row, seen)
    if seen.phase is Phase.PICK and isinstance(focused, int):
        row.raise_card(focused, theme.GOLD)
        pieces.append(row.badge(focused, "down", True))
    cards = [_pointed_at(card, place == hovered, False) for place, card in enumerate(row.cards)]
    return [*cards, *pieces]


def _pointed_at(card: CardPiece, is_hovered: bool, is_focused: bool) -> CardPiece:
    if is_hovered:
        return card._replace(y=card.y - _NUDGE / 2 - _NUDGE * (not card.face), ring=theme.WHITE)
    return card._replace(y=card.y - _NUDGE / 2, ring=theme.GOLD) if is_focused else card
