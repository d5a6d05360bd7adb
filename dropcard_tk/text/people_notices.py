"""What is said when a file that holds people is not as it should be."""

import json
from collections.abc import Sequence
from pathlib import Path

from dropcard_tk.text import _
from dropcard_tk.text.names import in_a_list, printable

_VALUES_NAMED = 3
_LONGEST_VALUE = 60


def explain_damage(reason: Exception, kept: Sequence[Path], has_earlier_copy: bool) -> str:
    if has_earlier_copy:
        outcome = _("The copy before it is used, so the very last change may be missing.")
    else:
        outcome = _("No earlier copy could be read, so some stars and hats may be missing.")
    sentence = _(
        "The file with everyone's stars could not be read: {reason}. {outcome} "
        "What was damaged is kept as {files}."
    )
    files = in_a_list(printable(path.name) for path in kept)
    return sentence.format(reason=reason, outcome=outcome, files=files)


def explain_set_aside(values: Sequence[object], file: str) -> str:
    named = []
    for value in values[:_VALUES_NAMED]:
        written = json.dumps(value, ensure_ascii=False)
        named.append(printable(written[:_LONGEST_VALUE]))
    sentence = _(
        "Some stored values make no sense, such as {values}. They do not count, and are kept in "
        "{file}. All the rest was read."
    )
    return sentence.format(values=in_a_list(named), file=file)
