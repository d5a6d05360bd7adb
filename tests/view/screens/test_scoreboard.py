import pytest

from dropcard_tk.engine.rules import Rules
from tests.support import scores, won_by, write_matches
from tests.view.speech.listener import Listener


@pytest.fixture
def board(launch, home):
    write_matches(home, won_by(1), won_by(1), won_by(0), won_by(0, ("Anna", "Pip"), robots=[1]))
    app = launch()
    app.click("scores")
    return app


def test_a_card_shows_results_rivals_and_the_next_hat(board):
    for words in (
        "Classic 2 of 3",
        "Ana 2 – 1",
        "Play by three sets of rules 1/3",
    ):
        assert words in board.text
    board.click_label("Ana")
    assert "Bo 1 – 2" in board.text


def test_a_robot_has_results_but_cannot_be_changed(board):
    board.click_label("Pip")
    assert "Anna 0 – 1" in board.text
    assert not {"edit", "face", "hats"} & {c.key for c in board.scene.controls}


def test_a_rename_refuses_a_taken_name_and_keeps_the_card(board):
    board.edit_person("Rename")
    board.type("ana")
    board.press("Return")
    assert "already has this name" in board.text
    board.type("[exit] $b")
    board.press("Return")
    assert "[exit] $b 2 wins Edit" in board.text
    assert scores(board.session)["[exit] $b"] == (2, 3)


def test_merge_and_remove_ask_first_and_enter_says_no(board):
    board.click_label("Anna")
    for answer, people in (("Cancel", 3), ("Merge", 2)):
        board.edit_person("Merge")
        board.click_label("Ana")
        assert board.screen.default_focus() == "Cancel"
        board.click(answer)
        assert len(board.session.people.known) == people
    assert "Classic 2 of 4" in board.text
    for answer, people in (("Cancel", 2), ("Remove", 1)):
        board.edit_person("Remove")
        assert board.screen.default_focus() == "Cancel"
        board.click(answer)
        assert len(board.session.people.known) == people
    assert len(board.screen.library.entries) == 4


def test_a_character_and_an_earned_hat_are_chosen_in_one_place(board):
    for key in ("face", "owl", "hats", "hat captain"):
        board.click(key)
    assert board.screen_name == "HatsDialog"
    board.click("hat laurel")
    bo = board.session.people.directory.named("Bo")
    assert (bo.character, bo.hat) == ("owl", "laurel")


def test_each_of_fifty_people_can_be_chosen_here_and_in_set_up(app):
    names = [f"Person {number:02}" for number in range(50)]
    for name in names:
        app.session.people.add(name)
    app.click("alone")
    app.wait(0.1)
    seen = []
    for _page in range(3):
        seen += [name for name in names if name in app.text]
        app.press("Next")
    assert sorted(set(seen)) == names
    app.click_label(names[-1])
    assert app.session.journey.person.name == names[-1]
    for key in ("back", "new", "everyone", "page forward", "page forward"):
        app.click(key)
    app.click_label(names[-1])
    assert app.session.setup_form.setup.names[0] == names[-1]


def test_a_card_is_read_aloud_and_keys_alone_rename_someone(launch, home, ear):
    write_matches(home, won_by(1, rules=Rules.MEMORY))
    app = launch(speak=True)
    player = Listener(app, ear)
    heard = player.press("Mod-b")
    assert "Memory, Matches won: 1 of 1" in heard
    assert "Against Ana: won 1, lost 0." in heard
    assert "Against Bo: won 0, lost 1." in player.choose("Ana, Matches won: 0")
    player.choose("Edit")
    player.choose("Rename")
    app.type("Anna")
    assert "Anna, 0 wins" in player.press("Return")


def test_a_seats_name_is_refused_for_someone_new(board):
    board.click("add")
    board.type("Player 2")
    board.press("Return")
    assert "only the name of a seat" in board.text


@pytest.mark.parametrize("first", ["scores", "alone", "new"])
def test_a_newer_releases_people_get_one_notice_where_people_are_first_shown(launch, home, first):
    home.mkdir()
    (home / "people.json").write_text('{"version": 2}')
    app, notices = launch(), []
    for key in (first, "scores", "alone"):
        app.click(key)
        app.wait(0.1)
        while app.screen.is_dialog:
            notices.append((key, app.screen.message))
            app.click("OK")
            app.wait(0.1)
        app.click("back")
    assert [(key, "saved by a newer version" in words) for key, words in notices] == [(first, True)]
