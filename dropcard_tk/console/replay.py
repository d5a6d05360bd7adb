"""`--replay`: saves told in words, or described in JSON."""

import json
import sys
from collections.abc import Sequence
from pathlib import Path

from dropcard_tk.engine.cards import Card
from dropcard_tk.engine.events import Counted, Shuffled
from dropcard_tk.engine.legality import legal_actions
from dropcard_tk.engine.match import Match
from dropcard_tk.engine.observation import Phase
from dropcard_tk.storage.errors import LoadError
from dropcard_tk.storage.savegame import load
from dropcard_tk.text.names import printable, without_isolates
from dropcard_tk.text.narration import tell_match


def replay(paths: Sequence[Path], as_json: bool) -> int:
    status = 0
    for path in paths:
        try:
            match = load(path).match
        except LoadError as error:
            status = 1
            print(error, file=sys.stderr)
            if as_json:
                print(json.dumps({"error": str(error)}))
            continue
        if as_json:
            print(json.dumps(describe(match)))
            continue
        if len(paths) > 1:
            print(f"== {printable(str(path))}")
        for line in tell_match(match):
            print(printable(without_isolates(line)))
    return status


def describe(match: Match) -> dict[str, object]:
    seen = match.round.seen
    if seen.phase is Phase.SHUFFLE:
        legal = ["shuffle"]
    else:
        legal = [str(action) for action in legal_actions(seen)]
    facts: dict[str, object] = {
        "players": list(match.setup.names),
        "rules": match.setup.rules.word,
        "round": len(match.record),
        "to_play": seen.to_play,
        "legal": legal,
        "deck": [card.code for card in match.round.order],
        "burnt": [card.code for card in seen.burnt],
        "wins": list(match.wins),
        "round_winner": seen.winner,
        "match_winner": match.winner,
    }
    if seen.rules.last_hidden_wins:
        facts["found"] = list(seen.found)
    if seen.rules.leaves_counted_up:
        facts["counted"] = [card.code for card in _counted_past(match)]
    return facts


def _counted_past(match: Match) -> list[Card]:
    """Since the last shuffle, in the row's order."""
    counted: set[Card] = set()
    for event in match.events:
        if isinstance(event, Shuffled):
            counted.clear()
        elif isinstance(event, Counted):
            counted.update(event.shown)
    return [card for card in match.round.order if card in counted]
