"""What earns each hat."""

from typing import NamedTuple

from dropcard_tk.people.hats import in_order
from dropcard_tk.people.person import People, Person
from dropcard_tk.people.scoreboard import Scoreboard, Standing
from dropcard_tk.people.streaks import best_streak
from dropcard_tk.text import _, ngettext
from dropcard_tk.text.puzzle_words import describe_challenge

_CROWD = 4


class Goal(NamedTuple):
    hat: str
    words: str  # what earns it
    done: int
    needed: int


def goals_alone(person: Person) -> list[Goal]:
    """In the order in which they are likely to be reached."""
    total = person.total_stars

    def stars(hat: str, needed: int) -> Goal:
        words = ngettext("Earn {} star", "Earn {} stars", needed)
        return Goal(hat, words.format(needed), total, needed)

    def days(hat: str, needed: int) -> Goal:
        words = ngettext("Reach a streak of {} day", "Reach a streak of {} days", needed)
        return Goal(hat, words.format(needed), best_streak(person.days), needed)

    def robots(hat: str, challenge: str) -> Goal:
        done = 1 if challenge in person.beaten else 0
        return Goal(hat, describe_challenge(challenge), done, needed=1)

    return [
        stars("propeller", 9),
        robots("cowboy", "easy"),
        stars("chef", 45),
        days("straw", 3),
        robots("pirate", "medium"),
        stars("top", 100),
        days("viking", 7),
        robots("wizard", "hard"),
        robots("jester", "all"),
        stars("scholar", 180),
    ]


def goals_together(standing: Standing | None) -> list[Goal]:
    """Most come from playing and not from winning, so that an unlucky child gets some."""
    played = won = crowds = rule_sets = 0
    if standing:
        played = standing.matches
        won = standing.matches_won
        crowds = 1 if standing.largest_table >= _CROWD else 0
        rule_sets = len([results for results in standing.results.values() if results.matches])

    def matches(hat: str, needed: int) -> Goal:
        words = ngettext("Play {} match", "Play {} matches", needed)
        return Goal(hat, words.format(needed), played, needed)

    def wins(hat: str, needed: int) -> Goal:
        words = ngettext("Win {} match", "Win {} matches", needed)
        return Goal(hat, words.format(needed), won, needed)

    return [
        Goal("laurel", _("Win a match"), won, 1),
        matches("beret", 3),
        Goal("flowers", _("Play in a match of four or more"), crowds, 1),
        Goal("detective", _("Play by three sets of rules"), rule_sets, 3),
        matches("firefighter", 15),
        wins("captain", 10),
    ]


def all_goals(person: Person, standing: Standing | None) -> list[Goal]:
    return goals_together(standing) + goals_alone(person)


def next_goal(person: Person, goals: list[Goal]) -> Goal | None:
    """The one that is furthest along or, among equals, the first."""
    left = [goal for goal in goals if goal.hat not in person.hats]
    return max(left, key=lambda goal: goal.done / goal.needed, default=None)


def with_hats_earned(person: Person, standing: Standing | None = None) -> Person:
    """A hat that has been earned stays, whatever becomes of the matches that earned it."""
    if standing:
        person = person._replace(beaten=person.beaten | standing.beaten)
    reached = {goal.hat for goal in all_goals(person, standing) if goal.done >= goal.needed}
    return person._replace(hats=person.hats | reached)


def wearing_new(person: Person, hat: str) -> Person:
    """A new hat is put on at once, unless they have chosen what to wear."""
    return person if person.has_chosen_hat else person._replace(hat=hat)


def wearing_hats_earned(person: Person) -> Person:
    """For when their stars or their streak have just grown."""
    earned = with_hats_earned(person)
    for hat in in_order(earned.hats - person.hats):
        earned = wearing_new(earned, hat)
    return earned


def earned_in_saves(scoreboard: Scoreboard) -> People:
    """Whoever is new in the saves or has earned more there, to be joined to the stored people."""
    changed = []
    for standing in scoreboard.of_people():
        person = with_hats_earned(standing.person, standing)
        if person != standing.stored and person.is_known:
            changed.append(person)
    return People(tuple(changed))
