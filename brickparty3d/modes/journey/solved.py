"""Celebrates a plot that is built: it is painted and named, and its stars land."""

from functools import partial
from typing import NamedTuple

from brickparty3d.bricks.card import best_fit
from brickparty3d.bricks.cubes import GRID
from brickparty3d.bricks.structure import Structure
from brickparty3d.journey.progress import Progress
from brickparty3d.journey.rewards import Reward, newly_opened, next_reward
from brickparty3d.journey.world import Plot
from brickparty3d.journey.worlds import worlds
from brickparty3d.modes.journey.goals import GOALS_HEIGHT, draw_goals
from brickparty3d.modes.journey.guide import draw_guide, guides_corner
from brickparty3d.modes.journey.trip import Trip
from brickparty3d.play.art.portraits import draw_character
from brickparty3d.play.lessons import Picture
from brickparty3d.play.practising.side_pane import titled_side_and_table
from brickparty3d.play.rewards.pictures import draw_reward, reward_name
from brickparty3d.play.services import AppScreen
from brickparty3d.play.widgets.shape_card import dealt_in
from brickparty3d.play.widgets.stars import draw_stars, star_count
from brickparty3d.protocol.plot import PlotDeal, Star
from brickparty3d.protocol.rivals import rival_team
from brickparty3d.scene.aim import Sight
from brickparty3d.scene.awakening import Awakening
from brickparty3d.scene.camera import Camera
from brickparty3d.scene.characters import Mood
from brickparty3d.scene.items import Item, Model, Shadow, Tabletop
from brickparty3d.scene.motion import ease, mix
from brickparty3d.scene.paints import cubes_of, is_one_set, shot_of
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr, tr_name, trn
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, hbox, vbox
from brickparty3d.ui.page import Act, Page
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets.buttons import Choice, button_column, main_button
from brickparty3d.ui.widgets.confetti import confetti
from brickparty3d.ui.widgets.labels import Label, labels
from brickparty3d.ui.widgets.surfaces import faint_panel, panel, pill

# The seconds after which the camera has closed in, the stars land, and the news is dealt.
_CLOSING_IN, _STARS, _NEWS, _APART = 0.6, 0.8, 1.8, 0.35
_BIG_STARS, _NEWS_HEIGHT, _BUTTONS, _NAME = 100, 76, 122, 72
_MOST_NEWS, _LARGEST_CUBE = 3, 84


class News(NamedTuple):
    """Something that a plot has opened, with its picture."""

    kind: str
    name: str
    picture: Picture


def news_of(trip: Trip, before: Progress, all_before: int) -> list[News]:
    """Return what is open now and was not before."""
    now, world = trip.progress, trip.world
    news = [
        News(tr("A new world is open"), tr(each.name), _figure(each.guide.character))
        for each in worlds()
        if now.is_open(each) and not before.is_open(each)
    ]
    rivals = rival_team(world.rival)
    if rivals and now.is_race_open(world) and not before.is_race_open(world):
        news.append(News(tr("The race is open"), tr(rivals.name), _figure(rivals.characters[0])))
    for reward in newly_opened(all_before, trip.services.library.journeys.all_stars()):
        picture = partial(draw_reward, reward=reward)
        news.append(News(tr("New in the toy box"), reward_name(reward), picture))
    return news


def _figure(character: str) -> Picture:
    return partial(draw_character, id=character, mood=Mood.CHEER)


class Outcome(NamedTuple):
    """Says how a plot was built, and how things stood before."""

    deal: PlotDeal
    stars: tuple[Star, ...]
    structure: Structure
    before: Progress
    all_stars_before: int  # Everyone's stars open the rewards.
    sight: Sight | None  # The camera sets off from here.


class Solved(AppScreen):
    """Brings the structure to life where it stands. One press goes on at any moment."""

    def __init__(self, trip: Trip, plot: Plot, outcome: Outcome, again: Act) -> None:
        super().__init__(trip.services)
        self._trip, self._plot, self._outcome, self._again = trip, plot, outcome, again
        self._built = cubes_of(outcome.structure)
        self._awakening = Awakening(outcome.deal.card, self._built, self.opened)
        self._quarters = best_fit(outcome.deal.card.cubes, self._built).turn.quarters
        self._total = trip.progress.total
        self._all_stars = trip.services.library.journeys.all_stars()
        self._news = news_of(trip, outcome.before, outcome.all_stars_before)

    def draw(self, page: Page) -> None:
        side, table = titled_side_and_table(page, *self._trip.heading(self._plot))
        page.cue("solved", Sound.RIGHT)
        self._draw_table(page, table)
        self._draw_side(page, side)

    def _draw_table(self, page: Page, table: Rect) -> None:
        _, stage, name = vbox(table.inset(theme.AIRY, theme.WIDE), _BIG_STARS, FILL, _NAME)
        sight = self._sight(page, stage)
        page.add(Tabletop(table, *sight, (GRID, GRID), page.mat))
        structure = self._outcome.structure
        colourful = not self._trip.is_pair and is_one_set(laid.brick for laid in structure)
        bricks: list[Item] = [
            Shadow(self._built, *sight, table),
            Model(shot_of(structure, sight.camera, colourful=colourful), sight.at, table),
        ]
        page.add(*self._awakening.over(bricks, page, sight, table))
        confetti(page, self.opened + _CLOSING_IN, stage.centre, table.w / 2.4)
        if page.progress(self.opened + _CLOSING_IN, 0):
            with dealt_in(page, name, self.opened + _CLOSING_IN, 0.3, below=100, tilt=-6):
                cry = tr("It's the {card}!", card=tr_name(self._outcome.deal.card.name))
                pill(page, cry, name, theme.GOLD, theme.INK, align=0.5, size=theme.TITLE)
        corner = guides_corner(table)
        draw_guide(page, corner, self._trip.world, self._praise(), "", Mood.CHEER, self.opened)

    def _sight(self, page: Page, stage: Rect) -> Sight:
        """Close in on the structure, and come round to the side that it faces."""
        is_wall, start = self._outcome.deal.card.is_wall, self._outcome.sight
        yaw: float = 90 * self._quarters + (18 if is_wall else 30)
        if start:
            yaw = start.camera.yaw + (yaw - start.camera.yaw + 180) % 360 - 180
        goal = Camera((0, 0, 0), yaw, 18 if is_wall else 26)
        goal = goal.framing(self._built, stage.w * 0.8, stage.h * 0.88, _LARGEST_CUBE)
        if not start or (t := ease(page.progress(self.opened, _CLOSING_IN))) == 1:
            return Sight(goal, stage.centre)
        was = start.camera
        ends = (*was.target, was.yaw, was.pitch, was.zoom, *start.at), (
            *goal.target, goal.yaw, goal.pitch, goal.zoom, *stage.centre,
        )  # fmt: skip
        x, y, z, yaw, pitch, zoom, across, down = (mix(a, b, t) for a, b in zip(*ends, strict=True))
        return Sight(Camera((x, y, z), yaw, pitch, zoom), (across, down))

    def _praise(self) -> str:
        if len(self._outcome.stars) == len(Star):
            return tr("Perfect! All three stars.")
        return tr("Well built! The other stars can wait for another go.")

    def _draw_side(self, page: Page, side: Rect) -> None:
        outcome = self._outcome
        high = _BIG_STARS + GOALS_HEIGHT + 3 * theme.SPACE
        result, total, news, foot = vbox(side, high, theme.SMALL_CONTROL, FILL, _BUTTONS)
        faint_panel(page, result)
        stars, goals = vbox(result.inset(theme.MARGIN, theme.SPACE), _BIG_STARS, FILL)
        draw_stars(page, stars, len(outcome.stars), self.opened + _STARS)
        draw_goals(page, goals, outcome.deal, outcome.stars)
        label, count = hbox(total.inset(theme.MARGIN, 0), FILL, theme.AIRY * 2)
        page.text(tr("Your stars"), label, theme.SMALL, theme.MIST, bold=True, align=0)
        has_landed = page.progress(self.opened + _NEWS - _APART, 0)
        shown = self._total if has_landed else outcome.before.total
        star_count(page, count, str(shown), theme.LEAD, theme.CREAM)
        rows = vbox(news, *[_NEWS_HEIGHT] * _MOST_NEWS, align=0)
        for n, (each, row) in enumerate(zip(self._news, rows, strict=False)):
            _draw_news(page, row, each, self.opened + _NEWS + n * _APART)
        # Stars that someone else here has won already bring no toy nearer.
        is_ahead = self._total == self._all_stars or self._all_stars > outcome.all_stars_before
        if is_ahead and not self._news and (reward := next_reward(self._all_stars)):
            _draw_promise(page, rows[0], reward, reward.stars - self._all_stars)
        onward = main_button("place-it", tr("Put it in its place"), self._place)
        again = Choice("build-again", tr("Build it again"), self._again)
        button_column(page, foot, onward, again, align=1)

    def _place(self) -> None:
        self._trip.show_world(self._plot)


def _draw_promise(page: Page, rect: Rect, reward: Reward, wanted: int) -> None:
    faint_panel(page, rect)
    picture, words = hbox(rect.inset(theme.GAP, theme.TIGHT), rect.h, FILL)
    draw_reward(page, picture, reward)
    price = Label(
        trn("{n} more star opens", "{n} more stars open", wanted), theme.SMALL, theme.MIST
    )
    labels(page, words, price, Label(reward_name(reward), ink=theme.CREAM), align=0, gap=0)


def _draw_news(page: Page, rect: Rect, news: News, due: float) -> None:
    if not page.progress(due, 0):
        return
    page.cue("news", Sound.FANFARE)
    with dealt_in(page, rect, due, 0.3, below=40, tilt=5):
        panel(page, rect, theme.GOLD)
        picture, words = hbox(rect.inset(theme.GAP, theme.TIGHT), rect.h, FILL)
        news.picture(page, picture)
        labels(
            page, words, Label(news.kind, theme.SMALL), Label(news.name, theme.LEAD), align=0, gap=0
        )
