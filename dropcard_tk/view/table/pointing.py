"""A puzzle's row while the guide or a hint points at it."""

from collections.abc import Collection, Sequence

from dropcard_tk.controller.alone.hints import Hint
from dropcard_tk.engine.match import Position
from dropcard_tk.engine.observation import Phase
from dropcard_tk.view.drawing import theme
from dropcard_tk.view.table.layout import Layout
from dropcard_tk.view.table.pieces import Badge, CardPiece, Piece
from dropcard_tk.view.table.resting import count_badges, owners_tokens, resting_row

_ARROW_DROP = 24


def pointing_out(pieces: Sequence[Piece], indexes: Collection[int]) -> list[Piece]:
    """A resting table with an arrow under each of those cards, and its other cards dimmed."""
    cards = [piece for piece in pieces if isinstance(piece, CardPiece)]
    marks = [piece for piece in pieces if not isinstance(piece, CardPiece)]
    for index, card in enumerate(cards):
        if index in indexes:
            cards[index] = card._replace(ring=theme.GOLD)
            marks.append(_arrow_under(card))
        else:
            cards[index] = card._replace(ring=None, is_dim=True)
    return [*cards, *marks]


def hint_pieces(layout: Layout, position: Position, hint: Hint) -> list[Piece]:
    """The hinted move alone, with as much of its count as has been made."""
    seen = position.seen
    row = resting_row(layout, position)
    for index in range(len(row.cards)):
        if index != hint.target:
            row.raise_card(index, None, share=0)
            is_counted = index in hint.path[: hint.counted]
            row.cards[index] = row.cards[index]._replace(is_dim=not is_counted)
    target = row.cards[hint.target]
    arrow = _arrow_under(target)
    badges = count_badges(row, hint.path)[: hint.counted]
    pieces: list[Piece] = [*row.cards, *owners_tokens(layout, row, seen), *badges, arrow]
    if seen.phase is Phase.MOVE:
        pieces.append(row.token_in_gap(layout.outfits[seen.seat]))
    return pieces


def _arrow_under(card: CardPiece) -> Badge:
    return Badge(card.x, card.bottom + _ARROW_DROP, "up", is_bright=True)
