"""Shows the reveal between a sprint's rounds, for one person or for friends."""

from functools import partial

from brickparty3d.play.results.entry import RevealEntry, difference, points_sum
from brickparty3d.play.results.reveal import RevealContent, RevealScreen
from brickparty3d.play.results.scoreboard import Score
from brickparty3d.play.services import Services
from brickparty3d.play.sprinting.solo import SoloSurround
from brickparty3d.protocol.sprint_view import CardFinish, Leg, SprintView
from brickparty3d.text import formats
from brickparty3d.text.catalogue import tr
from brickparty3d.text.scores import round_of
from brickparty3d.ui.events import Event
from brickparty3d.ui.page import Act, Page
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets.buttons import Choice, main_button


class SoloReveal(RevealScreen):
    """Lays the structure on its card, beside the splits and one way to build it."""

    def __init__(
        self,
        services: Services,
        view: SprintView,
        surround: SoloSurround,
        best: float | None,
        proceed: Act,
    ) -> None:
        leg = view.legs[-1]
        entry = _entry(view, 0)._replace(note=_solo_note(view, leg, best))
        practise = partial(services.practise, services, leg.card, view.setup.support)
        again = Choice("try-that-card-again", tr("Try that card again"), practise)
        finish, title = leg.finishes[0], _headline(view, leg, best)
        sound = Sound.TIME_UP if finish.done_at is None and not finish.gave_up else None
        rivals = (_score(view, seat)._replace(entry=None) for seat in range(1, len(view.names)))
        scores = [_score(view, 0), *rivals]
        buttons = _next_card(view, proceed), [again]
        content = RevealContent(title, title, [entry], *buttons, scores, sound=sound)
        super().__init__(services, lambda: content, brisk=True)
        self._surround = surround

    def handle(self, event: Event) -> bool:
        return self._surround.holder.handle(event)

    def draw(self, page: Page) -> None:
        table = self._surround.draw_behind(page)
        self.draw_inside(page, table._replace(y=0, h=table.bottom))


def friends_reveal(services: Services, view: SprintView, proceed: Act) -> RevealScreen:
    seats = range(len(view.names))
    title = round_of(view.round + 1, view.setup.rounds)
    entries = sprint_entries(view)
    scores = [_score(view, seat) for seat in seats]
    content = RevealContent(title, title, entries, _next_card(view, proceed), scores=scores)
    return RevealScreen(services, lambda: content, brisk=True)


def sprint_entries(view: SprintView) -> list[RevealEntry]:
    return [_entry(view, seat) for seat in range(len(view.names))]


def _next_card(view: SprintView, proceed: Act) -> Choice:
    if len(view.legs) == view.setup.rounds:
        return main_button("results", tr("Results"), proceed)
    return main_button("next-card", tr("Next card"), proceed)


def _entry(view: SprintView, seat: int) -> RevealEntry:
    finish = view.legs[-1].finishes[seat]
    card, built = finish.card, finish.structure
    if finish.points:
        verdict = points_sum(finish.card_points, finish.bonus_points, view.setup.solo)
    else:
        verdict = tr("Gave up") if finish.gave_up else difference(card, built)
    who = view.names[seat], [view.setup.characters[seat]]
    entry = RevealEntry(*who, card, built, verdict, _time_note(finish), bool(finish.points))
    return entry._replace(stars=finish.stars, colourful=view.setup.solo)


def _score(view: SprintView, seat: int) -> Score:
    *before, gain = (leg.finishes[seat].points for leg in view.legs)
    return Score(view.names[seat], [view.setup.characters[seat]], before, gain, seat)


def _time_note(finish: CardFinish) -> str:
    if finish.done_at is None:
        return "" if finish.gave_up else tr("Out of sand")
    time = formats.tenths(finish.done_at)
    return tr("First, in {time}", time=time) if finish.first else tr("Done: {time}", time=time)


def _headline(view: SprintView, leg: Leg, best: float | None) -> str:
    finish = leg.finishes[0]
    if not finish.card_points:
        wrong = tr("The sand ran out") if finish.done_at is None else tr("Not the shape")
        return tr("On to the next") if finish.gave_up else wrong
    if finish.time is not None and best is not None and finish.time < best:
        return tr("Your best on this card!")
    if not view.setup.solo:
        return tr("First, and right!") if finish.first else tr("Right, but not first")
    lead = formats.time_apart(leg.seconds - leg.par)
    return tr("{time} under par!", time=lead) if finish.first else tr("Built in time")


def _solo_note(view: SprintView, leg: Leg, best: float | None) -> str:
    finish = leg.finishes[0]
    if not finish.card_points:
        return tr("The card shows one way to build it")
    if finish.time is None:
        return tr("Built as the sand ran out")
    race = _race_words(view, leg, formats.tenths(finish.time))
    if best is None:
        return race
    apart = formats.time_apart(finish.time - best)
    if finish.time < best:
        return tr("{race}, and {time} faster than your best", race=race, time=apart)
    return tr("{race}, and {time} off your best", race=race, time=apart)


def _race_words(view: SprintView, leg: Leg, time: str) -> str:
    """Compare the person's time with par, or with the rival who was first."""
    won, par = leg.finishes[0].first, formats.round_tenths(leg.par)
    if view.setup.solo and won:
        return tr("{time}, before par of {par}", time=time, par=par)
    if view.setup.solo:
        return tr("{time}, past par of {par}", time=time, par=par)
    if won:
        return tr("First, in {time}", time=time)
    first = next(name for name, each in zip(view.names, leg.finishes, strict=True) if each.first)
    return tr("{time}, after {name}", time=time, name=first)
