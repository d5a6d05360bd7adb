from itertools import pairwise

import pytest

from dropcard_tk.controller.table.mood import Mood
from dropcard_tk.storage.settings import Speed
from dropcard_tk.text.names import without_isolates
from dropcard_tk.view.table.pieces import Confetto
from tests.support import NAMES, new_session, random_match, setup_for, stacked
from tests.view.tour import visible_labels


def seated(app):
    return [
        (seat.face.x, name)
        for seat, name in zip(app.screen.layout.seats, app.position.setup.names, strict=True)
    ]


def top_and_bottom(sprite):
    solid = sprite.picture.image().getchannel("A").point(lambda alpha: alpha // 255)
    return [sprite.y - solid.height // 2 + edge for edge in solid.getbbox()[1::2]]


def test_a_rematch_changes_only_who_starts_and_who_is_crowned_even_after_a_restart(launch):
    app = launch(speed=Speed.OFF)
    app.open(stacked("2S", "draw", lost="AS 2S 3S"))
    places, (ana, bo, chidi) = set(seated(app)), app.screen.layout.outfits
    app.wait_for_podium()
    app.click("rematch")
    again = launch()
    again.press("Return")
    for window in (app, again):
        assert window.position.setup.names == ("Bo", "Chidi", "Ana")
        assert set(seated(window)) == places
        assert window.screen.layout.outfits == [bo._replace(hat="crown"), chidi, ana]
        assert [mood for _, mood in window.faces] == [Mood.CALM, Mood.HOPEFUL, Mood.CALM]


@pytest.mark.parametrize(("seats", "plinths"), [(2, 2), (5, 5), (10, 1)])
def test_everyone_is_placed_and_those_who_tie_stand_alike(launch, seats, plinths):
    app = launch(speed=Speed.OFF)
    app.open(random_match(1, setup_for(NAMES[:seats])))
    app.wait_for_podium()
    drawn = [sprite.picture for sprite in app.scene.static if sprite.x < 600]
    assert sum(picture.draw.__name__ == "_on_disc" for picture in drawn) == seats
    heights = [picture.arguments[1] for picture in drawn if picture.draw.__name__ == "plinth"]
    assert len(heights) == plinths
    assert len(set(heights)) == min(2, plinths)
    assert app.text.count("2nd") == seats - 1


@pytest.mark.parametrize("seats", [3, 5])
def test_no_neighbour_hides_the_winning_card(launch, seats):
    app = launch(speed=Speed.OFF)
    app.open(random_match(1, setup_for(NAMES[:seats])))
    app.wait_for_podium()
    on_podium = [sprite for sprite in app.scene.static if sprite.x < 600]
    (card,) = (sprite for sprite in on_podium if "shadowed" in repr(sprite.picture))
    faces = sorted(
        (s for s in on_podium if s.picture.draw.__name__ == "_on_disc"), key=lambda s: s.y
    )
    assert top_and_bottom(card)[1] <= min(top_and_bottom(face)[0] for face in faces[1:])


@pytest.mark.parametrize("seats", [2, 6, 10])
def test_a_crown_over_a_hat_keeps_clear_of_the_headline(launch, seats):
    app = launch(speed=Speed.OFF)
    lost = " ".join(f"{rank}S" for rank in ("A", *range(2, seats + 1)))
    app.open(stacked("2S", lost=lost, names=NAMES[:seats]))
    app.click("draw")
    app.wait_for_podium()
    (crown,) = (sprite for sprite in app.scene.static if sprite.picture.draw.__name__ == "crown")
    (headline,) = (box for label, _, box in visible_labels(app) if label.text == "Bo wins!")
    assert top_and_bottom(crown)[0] >= headline[3]


def test_the_podium_holds_for_two_seconds_against_every_way_out(app):
    app.open(stacked("2S", "draw"))
    app.wait_for_podium()
    for key in ("rematch", "back", "watch", "new"):
        app.wait(0.48)
        app.click_at(*app.spot(key))
        app.tap("Escape")
        assert app.screen_name == "PodiumScreen"
    app.wait(1.6)
    app.click_at(*app.spot("rematch"))
    assert app.screen_name == "PlayScreen"


def test_confetti_falls_out_of_the_window(app):
    app.open(stacked("2S", "draw"))
    app.wait_for_podium()
    confetti = app.screen.clips[-1].frame
    frames = [confetti(t / 1000) for t in range(1001)]
    below = [sum(piece.y > app.scene.bounds.bottom for piece in frame) for frame in frames]
    for (before, was_below), (after, _) in pairwise(zip(frames[500:], below[500:], strict=True)):
        assert len(before) - len(after) <= was_below
    assert len(frames[500]) == 54
    assert confetti(1) == []


def test_a_long_name_is_whole_where_there_is_room(launch):
    app = launch(speed=Speed.OFF)
    names = "Evangeline Featherstone", "Alexandria Montgomery"
    app.open(match := random_match(1, setup_for(names)))
    app.wait_for_podium()
    winner, other = names[match.winner], names[1 - match.winner]
    lines = {label.text for label in app.scene.labels}
    assert lines >= {*winner.split(), *other.split()}
    app.press("Mod-b")
    assert {label.text for label in app.scene.labels} >= set(winner.split())


def test_the_podium_announces_a_new_hat_and_its_owner_wears_it(launch):
    app = launch(speed=Speed.OFF)
    app.open(stacked("2S"))
    app.click("draw")
    app.wait_for_podium()
    assert "A new hat! Laurel wreath Bo" in app.text
    assert "A new hat for Bo: Laurel wreath." in map(without_isolates, app.scene.spoken)
    assert [player.hat for player in app.session.matches.current.position.setup.players] == [
        "",
        "laurel",
    ]


def test_the_podium_the_rematch_and_set_up_follow_two_renames(launch, home):
    app = launch(speed=Speed.OFF, tips=False)
    app.click("new")
    while not (table := app.session.matches.table) or table.position.match_winner is None:
        app.press("Return")
    app.wait_for_podium()
    app.press("Mod-b")
    for old, new in (("Player 1", "Ana"), ("Player 2", "Bo")):
        app.click_label(old)
        app.edit_person("Rename")
        app.type(new)
        app.press("Return")
    app.click("back")
    assert ("Ana" in app.text, "Bo" in app.text, "Player" in app.text) == (True, True, False)
    app.click("rematch")
    assert set(app.position.setup.names) == {"Ana", "Bo"}
    app.press("Mod-n")
    assert (
        app.session.setup_form.setup.names
        == new_session(home).setup_form.setup.names
        == ("Ana", "Bo")
    )


@pytest.mark.parametrize("gap", [0.2, 0.7, 1.3])
def test_steady_taps_from_the_table_never_leave_the_podium(app, gap):
    app.open(stacked("2S"))
    app.click("draw")
    for _tap in range(round(25 / gap)):
        app.wait(gap)
        app.tap("Return")
    assert app.screen_name == "PodiumScreen"
    app.wait(1.6)
    app.tap("Return")
    assert app.position.match_winner is None


def test_the_table_has_no_button_before_the_podium_and_rematch_after_it(app):
    app.open(stacked("2S", "draw"))
    assert app.screen.offers().buttons == []
    app.wait_for_podium()
    app.click("back")
    app.click("rematch")
    assert app.position.match_winner is None


def test_no_hat_shows_before_the_podium(launch):
    app = launch(speed=Speed.OFF)
    app.open(stacked("2S"))
    app.click("draw")
    app.wait(0.2)
    for key in ("log", "back"):
        app.click(key)
    assert app.screen_name == "PlayScreen"
    assert [player.hat for player in app.position.setup.players] == ["", ""]


def test_people_who_earn_the_same_hat_do_not_look_alike(launch):
    app = launch(speed=Speed.OFF)
    app.open(stacked("2S", lost="AS 2S 3S 4S"))
    app.click("draw")
    app.wait_for_podium()
    people = app.session.people.known
    assert all("flowers" in person.hats for person in people)
    assert sorted(person.hat for person in people) == ["", "", "", "laurel"]


@pytest.mark.parametrize(("top", "is_cheered"), [("AS", True), ("2S", False)])
def test_a_robot_that_beats_the_only_person_is_not_cheered(app, top, is_cheered):
    app.open(stacked(top, robots=[1]))
    app.click("draw")
    clips = app.screen.make_clips()
    app.wait_for_podium()
    for clip in (*clips[-2:], app.screen.make_clips()[-1]):
        assert (Confetto in map(type, clip.frame(0.5))) == is_cheered
    assert app.scene.find("rematch").label == ("Rematch" if is_cheered else "Try again")


def test_a_chosen_hat_stays_on(launch):
    app = launch(speed=Speed.OFF)
    people = app.session.people
    people.wear(people.add("Bo"), "")
    app.open(stacked("2S"))
    app.click("draw")
    app.wait_for_podium()
    bo = people.directory.named("Bo")
    assert (bo.hats, bo.hat) == ({"laurel"}, "")
