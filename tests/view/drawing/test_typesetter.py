import pytest

from dropcard_tk.text.names import bidi_isolated, without_isolates


def test_a_double_name_breaks_at_its_hyphen_rather_than_being_cut(app):
    scene = app.window.blank_scene()
    block = scene.typeset(bidi_isolated("Maximilian-Alexander"), 130, 18, True, 2, 48)
    assert [without_isolates(line) for line in block.lines] == ["Maximilian-", "Alexander"]


@pytest.mark.parametrize("text", ["aaaa bbbb cccc dddd eeee ffff", "欧阳司马上官娜"])
def test_two_lines_are_balanced(app, text):
    def typeset(width, lines):
        return app.scene.typeset(text, width, 24, bold=True, lines=lines, height=200)

    whole = typeset(2000, 1).width / app.scene.unit
    first, second = typeset(whole * 0.92, 2).lines
    assert abs(len(first) - len(second)) <= 1
