"""In English on purpose: the language that was asked for would be drawn as boxes."""

from dropcard_tk.text.languages import Language

TITLE = "A font is missing"
ANSWER = "OK"


def explain(wanted: Language) -> str:
    return (
        f"This computer has no font for {wanted.english_name}. "
        "Install one, such as Noto Sans, and start Drop Card again."
    )
