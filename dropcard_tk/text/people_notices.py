"""What is said when a person, or a file that holds people, is not as expected."""

import json
from collections.abc import Iterable, Sequence
from pathlib import Path

from dropcard_tk.text import _
from dropcard_tk.text.names import bidi_isolated, in_a_list, listed, printable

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


def explain_unread(error: Exception) -> str:
    sentence = _("{error} Stars and hats cannot be shown or saved. The file is left as it is.")
    return sentence.format(error=error)


def explain_removed(name: str) -> str:
    return _("{name} has been removed.").format(name=bidi_isolated(name))


def explain_changed(name: str) -> str:
    sentence = _("{name} has been changed in another window. Look again before you decide.")
    return sentence.format(name=bidi_isolated(name))


def explain_one_person(names: Iterable[str]) -> str:
    return _("{names} are now one person.").format(names=listed(names))


def explain_foreign_folder(path: Path) -> str:
    sentence = _(
        "{folder} holds no Drop Card people or matches. On the other computer, Settings has a "
        "button that opens the folder to copy."
    )
    return sentence.format(folder=printable(str(path)))


def explain_left_out(file: str, reason: str) -> str:
    return _("{file} is left out: {reason}.").format(file=printable(file), reason=reason)


def ask_whose_stars(stars: int) -> str:
    return _("Whose are the stars from before? There are {}.").format(stars)
