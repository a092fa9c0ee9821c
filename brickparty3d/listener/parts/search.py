"""Finds the forms and spots for one part that best suit all its clues at once."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

import numpy as np

from brickparty3d.listener.effort import fewest_tries, is_spent, spend
from brickparty3d.listener.laying.places import WRONG, Costs, bounds_of
from brickparty3d.listener.parts.figures import is_a_slope
from brickparty3d.listener.parts.fitting import Fitter
from brickparty3d.listener.parts.form import Form, Models
from brickparty3d.listener.parts.forms import copies_told, forms_of
from brickparty3d.listener.parts.habits import habit_costs, speaks_of_depth
from brickparty3d.listener.parts.hosts import dearer, hosts_of
from brickparty3d.listener.parts.picking import Sense, Target
from brickparty3d.listener.parts.placing import clues_of
from brickparty3d.listener.parts.relations import clue_costs
from brickparty3d.listener.parts.spots import Spots
from brickparty3d.listener.parts.spreading import Costed, spreads
from brickparty3d.listener.parts.targets import clue_senses
from brickparty3d.listener.parts.telling import Clue, Telling
from brickparty3d.listener.scene import Outcome, Part, Scene
from brickparty3d.listener.ways import (
    AROUND,
    DOWN,
    UP,
    Group,
    Way,
    X,
    Y,
    Z,
    axis_of,
    joined,
    opposite,
)

_MOST_OUTCOMES = 5
_MOST_HOSTS = 4
_MARGIN = 1.2


class _Choice(NamedTuple):
    cost: float
    spots: tuple[int, ...]
    host: Group


def outcomes(told: Telling, scene: Scene) -> list[Outcome]:
    """Return the scenes that a telling may lead to, the cheapest first."""
    return list(_Search(told, scene).outcomes() if scene.parts else _opened(told, scene))


def _opened(told: Telling, scene: Scene) -> Iterator[Outcome]:
    """Yield the first part. If it is "on the left", the next will most likely go to its right."""
    onwards = [opposite(way) for target in told.targets for way in target.sides if way[X]]
    onwards *= not told.has("colour")  # These speak of the edges of the mat.
    went = [*told.runs, *onwards, None][0]
    for form in forms_of(told, scene, []):
        part = _part(told, form.groups, (), went)
        is_deep = bounds_of(part.cubes)[1][Z] > 0 and not speaks_of_depth(told)
        is_end_on = is_deep and bounds_of(part.cubes)[1][X] == 0
        cost = form.cost + _miscount(told, form, 1) + 0.1 * is_deep + 0.4 * is_end_on
        yield Outcome(cost, replace(scene.with_part(part), focus=part.cubes))


class _Search:
    """The clues that name no part are all about one host, so each likely host is tried in turn."""

    def __init__(self, told: Telling, scene: Scene) -> None:
        self._told, self._scene, self._clues = told, scene, clues_of(told, scene)
        hosts = hosts_of(told, scene)
        self._named = {
            at: clue_senses(clue, scene, hosts)
            for at, clue in enumerate(self._clues)
            if clue.names_a_part
        }
        if named := [host for senses in self._named.values() for host in _hosts_in(senses)]:
            hosts = sorted([*named, *dearer(hosts, 0.3)], key=lambda host: host.cost)
        if len(self._named) == len(self._clues):
            hosts = [hosts[0]._replace(cost=0)]
        self._senses = [(host, self._senses_by(host)) for host in hosts[:_MOST_HOSTS]]

    def _senses_by(self, host: Sense) -> list[list[Sense]]:
        alone = [host._replace(cost=0)]
        return [
            self._named.get(at) or clue_senses(clue, self._scene, alone) or dearer(alone, 1.5)
            for at, clue in enumerate(self._clues)
        ]

    def outcomes(self) -> Iterator[Outcome]:
        told, scene = self._told, self._scene
        if not (forms := forms_of(told, scene, self._models())):
            return
        spots = Spots(forms, scene, told)
        cheapest: dict[tuple[int, ...], _Choice] = {}
        for choice in sorted(self._choices(spots) if len(spots) else (), key=lambda c: c.cost):
            cheapest.setdefault(choice.spots, choice)
        choices = list(cheapest.values())[:_MOST_OUTCOMES]
        for choice in takewhile(lambda each: each.cost < choices[0].cost + _MARGIN, choices):
            yield self._outcome(choice, spots)

    def _models(self) -> Models:
        """Return the cubes that the part may take its form or its sizes from."""
        if self._told.is_a_copy:
            return _originals(self._told, self._scene)
        is_like_the_last = self._told.has("same height", "same width", "same depth")
        found = [
            (host.cost + sense.cost, site.host if is_like_the_last else site.cubes)
            for host, by_clue in self._senses
            for clue, (sense, *_) in zip(self._clues, by_clue, strict=True)
            for site in sense.sites[:1]
            if not clue.is_an_offset
        ]
        if is_like_the_last or self._told.kind == "wall":
            found.append((0.1 * (not is_like_the_last), self._scene.parts[-1].groups[-1]))
        return sorted(dict.fromkeys(found), key=lambda each: each[0])

    def _choices(self, spots: Spots) -> Iterator[_Choice]:
        fit = Fitter(self._told, spots, self._scene)
        habits = habit_costs(self._told, spots, self._scene)
        spend(1 + len(spots) / 700)
        for rank, (host, by_clue) in enumerate(self._senses):
            if rank >= fewest_tries() and is_spent():
                return
            costed = [_costed(fit, *each) for each in zip(self._clues, by_clue, strict=True)]
            spend(sum(len(each.sites) for senses in costed for each in senses) / 8)
            for cost, sites in spreads(self._clues, costed):
                for more, chosen in self._best(spots, [habits + each for each in sites]):
                    total = round(host.cost + cost + more, 6)
                    yield _Choice(total, chosen, _host_of(costed[0], chosen[0]))

    def _best(self, spots: Spots, sites: list[Costs]) -> Iterator[tuple[float, tuple[int, ...]]]:
        """Yield the cheapest ways to give each site a spot, all alike in form and footing."""
        miscounts = [_miscount(self._told, form, len(sites)) for form in spots.forms]
        table = (np.array(sites) + spots.by_form(miscounts)).round(6)
        if len(sites) == 1:
            for at in np.argsort(table[0], kind="stable")[: _MOST_OUTCOMES - 1]:
                yield float(table[0, at]), (int(at),)
            return
        families = [form.family for form in spots.forms]
        kinds = 2 * spots.by_form([families.index(each) for each in families])
        kinds += spots.low[Y] == self._scene.floor
        for kind in np.unique(kinds[table[0] < table[0].min() + _MARGIN]):
            own = np.flatnonzero(kinds == kind)
            chosen = own[table[:, own].argmin(1)]
            costs, distinct = table[np.arange(len(sites)), chosen], dict.fromkeys(chosen.tolist())
            cost = float(costs.mean() + costs.max()) / 2 + 0.8 * (len(sites) - len(distinct))
            yield cost, tuple(distinct)

    def _outcome(self, choice: _Choice, spots: Spots) -> Outcome:
        told, scene, cost = self._told, self._scene, choice.cost
        if told.is_a_hole:
            hole = joined(group for at in choice.spots for group in spots.groups(at))
            return Outcome(cost + 0.3 + WRONG * (hole == scene.cubes), scene.without(hole))
        groups: list[Group] = []
        for group in (group for at in choice.spots for group in spots.groups(at)):
            cost += 0.7 * any(group & other for other in groups)
            if new := group - joined(groups) - scene.cubes:
                groups.append(new)
        host = choice.host & scene.cubes
        sides = tuple(_side(group, host or scene.cubes, told) for group in groups)
        part = _part(told, tuple(groups), sides, sides[0] if len(set(sides)) == 1 else None)
        is_a_detail = told.opener == "with" or told.has("sibling")
        focus = part.cubes | scene.focus if is_a_detail else part.cubes
        return Outcome(cost, replace(scene.with_part(part), host=host, focus=focus))


def _costed(fit: Fitter, clue: Clue, senses: list[Sense]) -> list[Costed]:
    return [
        Costed(sense, [clue.weight * (sense.cost + clue_costs(clue, s, fit)) for s in sense.sites])
        for sense in senses
    ]


def _hosts_in(senses: list[Sense]) -> Iterator[Sense]:
    """Yield the part that a clue names, and the cubes that it picks from it."""
    for sense in senses[:1]:
        if not sense.sites[0].is_empty:
            hosts = tuple(dict.fromkeys(Target(site.host, site.host) for site in sense.sites))
            yield Sense(0, hosts, is_told=True)
            if sense.sites[0].cubes != sense.sites[0].host:
                yield Sense(0.1, tuple(Target(s.cubes, s.cubes) for s in sense.sites), is_told=True)


def _host_of(senses: list[Costed], spot: int) -> Group:
    best = min(senses, key=lambda each: min(site[spot] for site in each.sites))
    return joined(site.host for site in best.sense.sites)


def _originals(told: Telling, scene: Scene) -> Models:
    """Return what "the same" may copy: a part, with or without the details that followed it."""
    found: Models = []
    for at, part in enumerate(scene.parts):
        if set(part.names) & set(told.names):
            details = takewhile(lambda later: later.went == UP, scene.parts[at + 1 :])
            above = joined(later.cubes for later in details)
            found += [(0.1, part.groups[-1]), (0, part.cubes | above)][: 1 + bool(above)]
            found.append((0.02, joined(later.cubes for later in scene.parts[at:])))
    cost = 0.4 * bool(found)
    last = scene.parts[-1].groups[-1]
    return [*found, (cost + 0.1, last), (cost + 0.08, scene.focus), (0.5, scene.cubes)]


def _part(
    told: Telling, groups: tuple[Group, ...], sides: tuple[Way, ...], went: Way | None
) -> Part:
    colours = told.body.colours if told.body else ()
    return Part(groups, told.kind, told.names, "".join(colours[:1]), sides=sides, went=went)


def _miscount(told: Telling, form: Form, sites: int) -> float:
    """Cost a number of copies that is not the number that was told."""
    copies = sites * len(form.groups)
    if form.share:
        return WRONG * (form.share != sites)
    if wanted := copies_told(told):
        return 0 if copies == wanted else 0.4 if len(form.groups) == wanted else 1.2
    if sites > 1 and len(form.groups) > 1:
        return 0.6
    return 0.4 * (told.has("plural") and copies == 1 and not is_a_slope(told))


def _side(cubes: Group, host: Group, told: Telling) -> Way:
    """Return the way that some cubes lie from what they were put by."""
    (low, high), (first, last) = bounds_of(cubes), bounds_of(host)
    for way in (*told.runs, *AROUND, DOWN):
        axis = axis_of(way)
        if low[axis] > last[axis] if way[axis] > 0 else high[axis] < first[axis]:
            return way
    return UP
