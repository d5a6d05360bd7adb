from dropcard_tk.text.names import bidi_isolated, without_isolates


def test_a_double_name_breaks_at_its_hyphen_rather_than_being_cut(app):
    scene = app.window.blank_scene()
    block = scene.typeset(bidi_isolated("Maximilian-Alexander"), 130, 18, True, 2, 48)
    assert [without_isolates(line) for line in block.lines] == ["Maximilian-", "Alexander"]
