"""Lays the columns that one statement tells in a line, and adds them to a half."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from brickparty3d.listener.mirrors.half import (
    AHEAD,
    IN,
    Column,
    Half,
    Run,
    Spot,
    Step,
    stepped,
)
from brickparty3d.listener.mirrors.statement import Statement


def in_line(
    said: Statement, start: Spot, step: Step, columns: Sequence[Column]
) -> dict[Spot, Column]:
    """Return a line of columns, or a block of them if it has a width or a depth."""
    laid = {stepped(start, step, n): column for n, column in enumerate(columns)}
    for size, way in (("wide", step if step[0] else IN), ("deep", step if step[1] else AHEAD)):
        if size in said.sizes and (way != step or len(columns) == 1):
            for spot, column in list(laid.items()):
                laid |= {stepped(spot, way, n): column for n in range(said.sizes[size])}
    return laid


def with_run(said: Statement, half: Half, laid: Mapping[Spot, Column], heading: Step) -> Half:
    """Return a half with one more run, which lengthens the latest line if it goes on from it."""
    spots = tuple(laid)
    goes_on = bool(half.line) and stepped(half.line[-1], heading) == spots[0]
    goes_on &= heading == half.heading or (len(half.line) == 1 and bool(heading[1]))
    goes_on &= bool(heading[1]) or said.beside is None
    return replace(
        half,
        columns={**half.columns, **laid},
        runs=(*half.runs, Run(spots, said.names)),
        heading=heading,
        line=(*half.line, *spots) if goes_on else spots,
    )
