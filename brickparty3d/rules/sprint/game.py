"""Holds the state of a sprint at one moment, and applies actions and timers to it."""

from msgspec import Struct
from msgspec.structs import replace

from brickparty3d.bricks.brick import Brick, Shape
from brickparty3d.bricks.card import Card, best_fit
from brickparty3d.bricks.structure import occupied
from brickparty3d.protocol.actions import Action, Done, Proceed, RaceAction
from brickparty3d.protocol.record import DoneStands, SandOut, SandTurned, stamp
from brickparty3d.protocol.refusal import Reason, Refusal
from brickparty3d.protocol.result import Result
from brickparty3d.protocol.sprint import SEAT_COLOURS, SprintDeal, star_deadlines
from brickparty3d.protocol.sprint_view import CardFinish, Leg, SprintView
from brickparty3d.protocol.views import Phase, Sandtimer
from brickparty3d.rules.game import Chance
from brickparty3d.rules.race import Lane, Race
from brickparty3d.rules.sprint.result import result
from brickparty3d.rules.table import Kit, Table
from brickparty3d.rules.turns import Turns


class SprintGame(Struct, frozen=True):
    deal: SprintDeal
    round: int = 0
    race: Race | Turns | None = None  # From the first card on, this has a lane for each seat.
    legs: tuple[Leg, ...] = ()
    over: bool = False

    @property
    def seats(self) -> int:
        return len(self.deal.options.seats)

    @property
    def sand(self) -> Sandtimer | None:
        if self.race and self.race.grace:
            return self.race.grace[0]
        if isinstance(self.race, Turns):
            return self.race.timer
        return self.race.sand if self.race and not self.race.over else None

    def after_action(self, seat: int, action: Action, at: float) -> "SprintGame | Refusal":
        if self.race and not self.race.over:
            if self._phase is Phase.ROLES and isinstance(action, Proceed):
                assert isinstance(self.race, Turns)
                return replace(self, race=self.race.started(at))
            if isinstance(action, RaceAction):
                return self._build(self.race, seat, action, at)
        elif isinstance(action, Proceed) and not self.over:
            was_last = len(self.legs) == self.deal.options.rounds
            return replace(self, over=True) if was_last else self._next_card(at)
        return Refusal(Reason.NOT_NOW)

    def sand_out(self, chance: Chance) -> SandOut:
        return self._next_event

    def after_sand(self, out: SandOut, at: float) -> "SprintGame | Refusal":
        assert self.race
        if out.picks:
            return Refusal(Reason.PICKS_IN_SPRINT)
        race = self.race
        if out != self._next_event:
            return Refusal(Reason.WRONG_SAND_EVENT)
        if isinstance(out, DoneStands):
            return self._with_race(race.done_stands(out.team), at)
        return self._with_race(
            race.timed_out(at) if isinstance(race, Turns) else race.stopped(self._spared(race)), at
        )

    def view(self, seat: int) -> SprintView:
        deal, race = self.deal, self.race
        lanes = race.lanes if race else self._empty_lanes(is_open=False)
        totals = tuple(sum(leg.finishes[n].points for leg in self.legs) for n in range(self.seats))
        turns = race if isinstance(race, Turns) else None
        return SprintView(
            seat=seat,
            setup=deal.options,
            phase=self._phase,
            round=self.round,
            card=self._as_shown(seat) if race and self._phase is not Phase.ROLES else None,
            bonus=deal.score_cards[self.round] if race else None,
            par=deal.pars[self.round] if race else None,
            started_at=race.started_at if race else None,
            sand=race.sand if race and any(lane.open for lane in lanes) else None,
            tables=tuple(lane.table.view(lane.table.bricks, lane.open) for lane in lanes),
            done_at=tuple(lane.done_at for lane in lanes),
            legs=self.legs,
            totals=totals,
            winners=tuple(n for n, t in enumerate(totals) if self.over and t == max(totals)),
            up=turns.up if turns else None,
            time_to_beat=turns.time_to_beat if turns else None,
            graces=tuple(lane.grace for lane in lanes),
            false_alarm=race.reprieved if race and not race.over else (),
        )

    def public_view(self) -> SprintView:
        """Return the first person's view, since people in a sprint have no secrets."""
        return self.view(next(iter(self.deal.options.people), 0))

    def crew(self, seat: int) -> tuple[int, ...]:
        return (seat,)

    def result(self) -> Result:
        return result(self.public_view())

    @property
    def _next_event(self) -> SandOut:
        if self.race and self.race.grace:
            return self.race.grace[1]
        return SandTurned() if self.race and not self.race.sand else SandOut()

    def _spared(self, race: Race) -> set[int]:
        """Return the computers, if a person turned the sand with a structure that is wrong."""
        setup, first = self.deal.options, race.fastest
        if not setup.false_alarm or first not in setup.people or self._is_right(race, first):
            return set()
        return set(range(self.seats)) - set(setup.people)

    def _card(self, seat: int) -> Card:
        return self.deal.card(self.round, seat)

    @property
    def _phase(self) -> Phase:
        if not self.race:
            return Phase.RULE
        if self.race.over:
            return Phase.OVER if self.over else Phase.CHECK
        if isinstance(self.race, Turns):
            if not self.race.running:
                return Phase.ROLES
            return Phase.LAST_SECONDS if self.race.sand else Phase.BUILD
        return Phase.BUILD if self.race.fastest is None else Phase.LAST_SECONDS

    def _as_shown(self, seat: int) -> Card:
        """Return the card as this seat sees it, which is without its plan if seams are off.

        A computer always gets the plan, since its pace allows for the time to work one out.
        """
        setup = self.deal.options
        seams = setup.shows_seams or setup.seats[seat].computer
        up = self.race.up if isinstance(self.race, Turns) else None
        card = self._card(seat if up is None else up)
        return card if seams else replace(card, plan=())

    def _empty_lanes(self, is_open: bool) -> tuple[Lane, ...]:
        kits = (
            Kit(tuple(Brick(shape, colour) for shape in Shape), self.deal.options.support)
            for colour in SEAT_COLOURS[: self.seats]
        )
        return tuple(Lane(Table(kit), is_open) for kit in kits)

    def _next_card(self, at: float) -> "SprintGame":
        setup, number = self.deal.options, len(self.legs)
        at_par = Sandtimer(stamp(at + self.deal.pars[number]), setup.sand_seconds)
        lanes = self._empty_lanes(is_open=True)
        if setup.in_turns:
            kits = tuple(lane.table.kit for lane in lanes)
            return replace(
                self, round=number, race=Turns(kits, self._order(number), setup.sand_seconds)
            )
        race = Race(lanes, at, setup.sand_seconds, at_par if setup.solo else None)
        return replace(self, round=number, race=race)

    def _order(self, number: int) -> tuple[int, ...]:
        """Return a round's order of turns: computers first, then the people in rotating order."""
        people = self.deal.options.people
        first = number % len(people) if people else 0
        computers = (seat for seat in range(self.seats) if seat not in people)
        return (*computers, *people[first:], *people[:first])

    def _build(
        self, race: Race | Turns, seat: int, action: RaceAction, at: float
    ) -> "SprintGame | Refusal":
        solo = self.deal.options.solo
        if solo and isinstance(action, Done):
            return Refusal(Reason.DONE_IS_NOTICED)
        after = race.after(seat, action, at)
        if solo and isinstance(after, Race) and self._is_right(after, seat):
            after = after.after(seat, Done(), at)
        return after if isinstance(after, Refusal) else self._with_race(after, at)

    def _is_right(self, race: Race | Turns, seat: int) -> bool:
        built, card = occupied(race.lanes[seat].table.structure), self._card(seat).cubes
        return len(built) == len(card) and best_fit(built, card).exact

    def _with_race(self, race: Race | Turns, at: float) -> "SprintGame":
        if not race.over:
            return replace(self, race=race)
        if isinstance(race, Turns):
            runs, seconds = race.runs, max(run.seconds for run in race.runs)
        else:
            runs, seconds = (), race.seconds(at)
        spent = [run.seconds for run in runs] or [seconds] * self.seats
        leg = Leg(
            self.deal.score_cards[self.round],
            self.deal.pars[self.round],
            seconds,
            tuple(self._finish(race, seat, spent[seat]) for seat in range(self.seats)),
            runs,
        )
        return replace(self, race=race, legs=(*self.legs, leg))

    def _finish(self, race: Race | Turns, seat: int, seconds: float) -> CardFinish:
        """`seconds` is how long the seat built if it neither called done nor gave up."""
        lane, deal = race.lanes[seat], self.deal
        right = self._is_right(race, seat)
        beat_par = lane.done_at is not None and lane.done_at < deal.pars[self.round]
        first = beat_par if deal.options.solo else race.fastest == seat
        seconds = next(s for s in (lane.done_at, lane.gave_up_at, seconds) if s is not None)
        in_time = sum(seconds < deadline for deadline in star_deadlines(deal.pars[self.round]))
        return CardFinish(
            card=self._card(seat),
            structure=lane.table.structure,
            done_at=lane.done_at,
            gave_up=lane.gave_up,
            first=first,
            card_points=self._card(seat).value if right else 0,
            bonus_points=deal.score_cards[self.round] if right and first else 0,
            after_false_alarm=seat in race.reprieved,
            seconds=seconds,
            stars=1 + in_time if right else 0,
        )
