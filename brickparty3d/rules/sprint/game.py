"""A sprint at one moment, and what may happen next."""

from msgspec import Struct
from msgspec.structs import replace

from brickparty3d.bricks.brick import Brick, Shape
from brickparty3d.bricks.card import Card, best_fit
from brickparty3d.bricks.structure import occupied
from brickparty3d.protocol.actions import Action, Done, GiveUp, Proceed, TableAction
from brickparty3d.protocol.record import SandOut, stamp
from brickparty3d.protocol.refusal import Refusal
from brickparty3d.protocol.result import Result
from brickparty3d.protocol.sprint import ROUNDS, SEAT_COLOURS, SprintDeal
from brickparty3d.protocol.sprint_view import Finish, Leg, SprintView
from brickparty3d.protocol.views import Phase, Sandtimer
from brickparty3d.rules.game import Chance
from brickparty3d.rules.race import Lane, Race
from brickparty3d.rules.sprint.result import result
from brickparty3d.rules.table import Kit, Table


class SprintGame(Struct, frozen=True):
    deal: SprintDeal
    round: int = 0
    race: Race | None = None  # from the first card on, with a lane for each seat
    legs: tuple[Leg, ...] = ()
    over: bool = False

    @property
    def seats(self) -> int:
        return len(self.deal.options.seats)

    @property
    def sand(self) -> Sandtimer | None:
        return self.race.sand if self.race and not self.race.over else None

    def after_action(self, seat: int, action: Action, at: float) -> "SprintGame | Refusal":
        if self.race and not self.race.over:
            if isinstance(action, TableAction | Done | GiveUp):
                return self._build(self.race, seat, action, at)
        elif isinstance(action, Proceed) and not self.over:
            return replace(self, over=True) if len(self.legs) == ROUNDS else self._next_card(at)
        return Refusal("That can't be done now")

    def sand_out(self, chance: Chance) -> SandOut:
        return SandOut()

    def after_sand(self, out: SandOut, at: float) -> "SprintGame | Refusal":
        assert self.race
        if out.picks:
            return Refusal("Chance picks nothing in a sprint")
        return self._with_race(self.race.stopped(), at)

    def view(self, seat: int) -> SprintView:
        deal, race = self.deal, self.race
        lanes = race.lanes if race else self._empty_lanes(is_open=False)
        totals = tuple(sum(leg.finishes[n].points for leg in self.legs) for n in range(self.seats))
        return SprintView(
            seat=seat,
            setup=deal.options,
            phase=self._phase,
            round=self.round,
            card=self._as_shown(seat) if race else None,
            bonus=deal.score_cards[self.round] if race else None,
            par=deal.pars[self.round] if race else None,
            started_at=race.started_at if race else None,
            sand=self.sand,
            tables=tuple(lane.table.view(lane.table.bricks, lane.open) for lane in lanes),
            done_at=tuple(lane.done_at for lane in lanes),
            legs=self.legs,
            totals=totals,
            winners=tuple(n for n, t in enumerate(totals) if self.over and t == max(totals)),
        )

    def crew(self, seat: int) -> tuple[int, ...]:
        return (seat,)

    def result(self) -> Result:
        return result(self.view(0))

    @property
    def _card(self) -> Card:
        return self.deal.cards[self.round]

    @property
    def _phase(self) -> Phase:
        if not self.race:
            return Phase.RULE
        if self.race.over:
            return Phase.OVER if self.over else Phase.CHECK
        return Phase.BUILD if self.race.fastest is None else Phase.LAST_SECONDS

    def _as_shown(self, seat: int) -> Card:
        """A computer always gets the seams: its pace stands in for working them out."""
        setup = self.deal.options
        seams = setup.shows_seams or setup.seats[seat].computer
        return self._card if seams else replace(self._card, plan=())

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
        race = Race(lanes, at, setup.sand_seconds, at_par if setup.solo else None)
        return replace(self, round=number, race=race)

    def _build(
        self, race: Race, seat: int, action: TableAction | Done | GiveUp, at: float
    ) -> "SprintGame | Refusal":
        solo = self.deal.options.solo
        if solo and isinstance(action, Done):
            return Refusal("The game will notice when it is right")
        after = race.after(seat, action, at)
        if solo and isinstance(after, Race) and self._is_right(after.lanes[seat]):
            after = after.after(seat, Done(), at)
        return after if isinstance(after, Refusal) else self._with_race(after, at)

    def _is_right(self, lane: Lane) -> bool:
        built, card = occupied(lane.table.structure), self._card.cubes
        return len(built) == len(card) and best_fit(built, card).exact

    def _with_race(self, race: Race, at: float) -> "SprintGame":
        if not race.over:
            return replace(self, race=race)
        leg = Leg(
            self._card,
            self.deal.score_cards[self.round],
            self.deal.pars[self.round],
            stamp(at - race.started_at),
            tuple(self._finish(race, seat) for seat in range(self.seats)),
        )
        return replace(self, race=race, legs=(*self.legs, leg))

    def _finish(self, race: Race, seat: int) -> Finish:
        lane, deal = race.lanes[seat], self.deal
        right = self._is_right(lane)
        beat_par = lane.done_at is not None and lane.done_at < deal.pars[self.round]
        first = beat_par if deal.options.solo else race.fastest == seat
        return Finish(
            structure=lane.table.structure,
            done_at=lane.done_at,
            gave_up=lane.gave_up,
            first=first,
            card_points=self._card.value if right else 0,
            bonus_points=deal.score_cards[self.round] if right and first else 0,
        )
