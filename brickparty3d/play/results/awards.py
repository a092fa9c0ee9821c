"""Finds the awards of a finished game in what really happened. Only people get them."""

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import NamedTuple

from brickparty3d.play.results.builds import Build
from brickparty3d.play.results.entry import NEAR_MISS, cubes_off, is_mirror_image
from brickparty3d.text.catalogue import tr, tr_name, trn
from brickparty3d.text.formats import minutes, time_apart

MOST_AWARDS = 3
_PHOTO_FINISH = 5  # seconds
_COMEBACK = 5  # points


class Award(NamedTuple):
    id: str
    seat: int
    title: str
    reason: str


class _Game(NamedTuple):
    names: Sequence[str]
    builds: Sequence[Build]
    people: Collection[int]
    winners: Collection[int]

    @property
    def built(self) -> list[Build]:
        return [each for each in self.builds if each.builder in self.people]

    @property
    def described(self) -> list[Build]:
        return [b for b in self.builds if b.architect in self.people and b.architect != b.builder]

    def total(self, seat: int, rounds: int) -> int:
        own = (b for b in self.builds if seat in (b.architect, b.builder) and b.round < rounds)
        return sum(each.points for each in own)

    def words(self, build: Build, seat: int | None = None) -> dict[str, str]:
        name = self.names[build.builder if seat is None else seat]
        return {"name": name, "card": tr_name(build.card.name)}


def awards(
    names: Sequence[str], builds: Sequence[Build], people: Collection[int], winners: Collection[int]
) -> list[Award]:
    """Return the rarest few awards, each of its own kind, shared among as many people as can be."""
    game = _Game(names, builds, people, winners)
    earned = [award for kind in _KINDS if (award := next(kind(game), None))]
    chosen: list[Award] = []
    while earned and len(chosen) < MOST_AWARDS:
        best = min(earned, key=lambda award: sum(each.seat == award.seat for each in chosen))
        chosen.append(best)
        earned.remove(best)
    return chosen


def _comeback(game: _Game) -> Iterator[Award]:
    rounds = 1 + max((each.round for each in game.builds), default=0)
    for seat in sorted(set(game.winners) & set(game.people)):
        behind = max(
            game.total(other, played) - game.total(seat, played)
            for other in range(len(game.names))
            for played in range(rounds)
        )
        if behind >= _COMEBACK:
            name = game.names[seat]
            reason = trn(
                "{name} won from {n} point behind", "{name} won from {n} points behind",
                behind, name=name,
            )  # fmt: skip
            yield Award("comeback", seat, tr("The comeback"), reason)


def _photo_finish(game: _Game) -> Iterator[Award]:
    races = [
        (other.seconds - build.seconds, build)
        for build in game.built
        for other in game.builds
        if build.first and build.points and other.round == build.round and other is not build
        if build.seconds is not None and other.seconds is not None
    ]
    for lead, build in sorted(races, key=lambda race: race[0]):
        if lead <= _PHOTO_FINISH:
            reason = tr(
                "{name} was first with the {card}, by {time}",
                time=time_apart(lead),
                **game.words(build),
            )
            yield Award("photo-finish", build.builder, tr("Photo finish"), reason)


def _mirror(game: _Game) -> Iterator[Award]:
    for build in game.built:
        if is_mirror_image(build.card, build.structure):
            reason = tr("{name} built the {card} back to front", **game.words(build))
            yield Award("mirror", build.builder, tr("Through the looking glass"), reason)


def _flawless(game: _Game) -> Iterator[Award]:
    for seat in game.people:
        own = [each for each in game.builds if seat in (each.architect, each.builder)]
        if len(own) > 2 and all(each.points for each in own):
            name = game.names[seat]
            reason = trn(
                "{name} got {n} card right, with no miss",
                "{name} got all {n} cards right",
                len(own),
                name=name,
            )
            yield Award("flawless", seat, tr("Not a cube out of place"), reason)


def _lightning(game: _Game) -> Iterator[Award]:
    timed = [(b.seconds, b) for b in game.built if b.points and b.seconds is not None]
    for seconds, build in sorted(timed, key=lambda each: each[0]):
        time = minutes(seconds)
        reason = tr("{name} built the {card} in {time}", time=time, **game.words(build))
        yield Award("lightning", build.builder, tr("Lightning hands"), reason)


def _modern_art(game: _Game) -> Iterator[Award]:
    tried = [(cubes_off(b.card, b.structure), b) for b in game.built if len(b.structure) > 1]
    for off, build in sorted(tried, key=lambda each: -each[0]):
        if off > NEAR_MISS and not is_mirror_image(build.card, build.structure):
            reason = tr("{name} saw the {card} in a whole new way", **game.words(build))
            yield Award("modern-art", build.builder, tr("Modern art"), reason)


def _silver_tongue(game: _Game) -> Iterator[Award]:
    for build in sorted(game.described, key=lambda each: -each.card.value):
        if build.points:
            words = game.words(build, build.architect)
            reason = tr(
                "{name} put the {card}, worth {value}, into words", value=build.card.value, **words
            )
            yield Award("silver-tongue", build.architect, tr("Silver tongue"), reason)


def _so_close(game: _Game) -> Iterator[Award]:
    for build in game.built:
        if 0 < (off := cubes_off(build.card, build.structure)) <= NEAR_MISS:
            reason = trn(
                "{name} missed the {card} by {n} cube",
                "{name} missed the {card} by {n} cubes",
                off,
                **game.words(build),
            )
            yield Award("so-close", build.builder, tr("So close"), reason)


def _bricklayer(game: _Game) -> Iterator[Award]:
    laid = {s: sum(len(b.structure) for b in game.built if b.builder == s) for s in game.people}
    for seat in sorted(filter(laid.get, laid), key=lambda seat: -laid[seat]):
        name = game.names[seat]
        reason = trn("{name} laid {n} brick", "{name} laid {n} bricks", laid[seat], name=name)
        yield Award("bricklayer", seat, tr("Busy bricklayer"), reason)


def _daring(game: _Game) -> Iterator[Award]:
    for build in sorted(game.described or game.built, key=lambda each: -each.card.value):
        words = game.words(build, build.architect)
        reason = tr("{name} took on the {card}, worth {value}", value=build.card.value, **words)
        yield Award("daring", build.architect, tr("Big plans"), reason)


def _minimalist(game: _Game) -> Iterator[Award]:
    for build in reversed(game.built):
        if not build.structure:
            reason = tr("{name} built the {card} out of thin air", **game.words(build))
            yield Award("minimalist", build.builder, tr("Less is more"), reason)


# The rarest come first. Each yields its candidates, the most deserving first.
_KINDS: tuple[Callable[[_Game], Iterator[Award]], ...] = (
    _comeback, _photo_finish, _mirror, _flawless, _lightning, _modern_art, _silver_tongue,
    _so_close, _bricklayer, _daring, _minimalist,
)  # fmt: skip
