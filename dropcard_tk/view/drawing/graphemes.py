"""Splitting text where a reader would, so that no accent, syllable or emoji is cut in two."""


def graphemes(text: str) -> list[str]:
    import grapheme  # It reads Unicode's tables as it loads, and the launch has no use for them.

    return list(grapheme.graphemes(text))
