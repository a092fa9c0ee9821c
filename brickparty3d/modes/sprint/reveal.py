"""Shows the reveal between a sprint's rounds, for one person or for friends."""

from functools import partial

from brickparty3d.modes.sprint.friends import tint_of
from brickparty3d.modes.sprint.solo import SoloSurround, bar_above
from brickparty3d.play.results.reveal import RevealContent, RevealScreen, RevealStyle
from brickparty3d.play.results.verdict_pane import RevealEntry, ScoreLine, shape_reason
from brickparty3d.play.services import Services
from brickparty3d.play.widgets.towers import Tower
from brickparty3d.protocol.sprint_view import CardFinish, Leg, SprintView
from brickparty3d.text import formats
from brickparty3d.text.catalogue import tr
from brickparty3d.text.scores import round_of
from brickparty3d.ui import theme
from brickparty3d.ui.events import Event
from brickparty3d.ui.page import Act, Page
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets.buttons import Choice, main_button
from brickparty3d.ui.widgets.surfaces import bare_table

# One person's animation starts part of the way in, since they know already how it went.
_SOLO = RevealStyle(width=620, height=600, first=-0.7)
_FRIENDS = RevealStyle(width=470, height=520, apart=0.25, at_dusk=True)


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
        finish = leg.finishes[0]
        reasons = _solo_reasons(view, leg, best)
        entry = RevealEntry(
            view.names[0], theme.BUILDER, leg.card, finish.structure, reasons, finish.points
        )
        practise = partial(services.practise, services, leg.card, view.setup.support)
        again = Choice("try-that-card-again", tr("Try that card again"), practise)
        sound = Sound.TIME_UP if finish.done_at is None and not finish.gave_up else Sound.DONE
        buttons = again, _next_card(view, proceed)
        content = RevealContent(_headline(view, leg, best), [entry], buttons, sound=sound)
        super().__init__(services, _SOLO, lambda: content)
        self._surround = surround
        self._ink = theme.GOLD if finish.bonus_points else theme.CREAM

    def handle(self, event: Event) -> bool:
        return self._surround.holder.handle(event)

    def draw(self, page: Page) -> None:
        content = self._content()
        table = self._surround.draw_behind(page)
        bare_table(page, table)
        bar = bar_above(table).inset(theme.GAP, theme.MARGIN)
        page.text(content.title, bar, theme.TITLE, self._ink, bold=True)
        self.draw_inside(page, table.inset(theme.WIDE, theme.EDGE), content)


def friends_reveal(services: Services, view: SprintView, proceed: Act) -> RevealScreen:
    entries = [_friend_entry(view, *each) for each in enumerate(view.legs[-1].finishes)]
    content = RevealContent(
        round_of(view.round + 1, view.setup.rounds), entries, [_next_card(view, proceed)]
    )
    return RevealScreen(services, _FRIENDS, lambda: content)


def _next_card(view: SprintView, proceed: Act) -> Choice:
    if len(view.legs) == view.setup.rounds:
        return main_button("results", tr("Results"), proceed)
    return main_button("next-card", tr("Next card"), proceed)


def _friend_entry(view: SprintView, seat: int, finish: CardFinish) -> RevealEntry:
    if finish.first:
        race = ScoreLine(tr("Done first"), bool(finish.card_points) or None, finish.bonus_points)
    else:
        late = tr("Out of sand") if finish.done_at is None else tr("Not first")
        race = ScoreLine(tr("Gave up") if finish.gave_up else late, None)
    reasons = shape_reason(finish.card, finish.structure, finish.card_points), race
    time = tr("Not done") if finish.done_at is None else formats.tenths(finish.done_at)
    total = Tower(view.names[seat], tint_of(seat), view.totals[seat])
    return RevealEntry(
        time, theme.NIGHT, finish.card, finish.structure, reasons, finish.points, total=total
    )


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


def _solo_reasons(view: SprintView, leg: Leg, best: float | None) -> list[ScoreLine]:
    finish = leg.finishes[0]
    shape = shape_reason(leg.card, finish.structure, finish.card_points)
    if finish.gave_up or not finish.card_points:
        advice = ScoreLine(tr("The card shows one way to build it"), None)
        return [ScoreLine(tr("Gave up"), False) if finish.gave_up else shape, advice]
    if finish.time is None:
        return [shape, ScoreLine(tr("Built as the sand ran out"), None)]
    race = _race_words(view, leg, formats.tenths(finish.time))
    reasons = [shape, ScoreLine(race, finish.first or None, finish.bonus_points)]
    if best is None:
        return reasons
    apart = formats.time_apart(finish.time - best)
    if finish.time < best:
        return [*reasons, ScoreLine(tr("{time} faster than your best", time=apart), True)]
    return [*reasons, ScoreLine(tr("{time} off your best", time=apart), None)]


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
