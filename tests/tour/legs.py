"""Lists the tour's legs. Each plays from the title screen, and yields a name at every stop."""

from tests.tour import journey, menus, other_games, teams

LEGS = (
    menus.menus,
    journey.worlds,
    journey.tutorial,
    journey.twists,
    journey.pair,
    journey.races,
    teams.duo,
    teams.printed,
    teams.phones,
    teams.party_in_turns,
    teams.party_at_once,
    teams.arena,
    teams.party_with_computers,
    other_games.sprint,
    other_games.sprint_with_friends,
    other_games.practice,
    other_games.describing,
    other_games.brix,
    menus.workshop,
)
