"""The game in words. Sentences are whole and pass through `_`, ready for gettext."""

from gettext import NullTranslations

_catalog = NullTranslations()
_ = _catalog.gettext
ngettext = _catalog.ngettext
