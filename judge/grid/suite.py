"""The generator of any grid problem: the library's shapes, and the problem's own families."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from judge.grid import plan
from judge.grid.batch import Batch, Grids, grids_in
from judge.grid.drawing import PLACEMENTS, draw_shape
from judge.grid.format import GridFormat
from judge.grid.grid import OPEN, Grid
from judge.grid.search import distances
from judge.grid.shapes import FLIPS, SHAPES
from judge.model.problem import Generator, Recipe, Size
from judge.model.rng import Rng, seed_of

_ATTEMPTS = 60
_EXTREME_SHAPES = ("staircase", "open", "serpentine", "column-serpentine", "tree")
_SCALES = (0.1, 0.25, 0.5, 0.7, 0.85, 0.94)


class Family(NamedTuple):
    """A problem's own shape. The default suite draws it once for each entry of `sizes`."""

    name: str
    exposes: str
    draw: Callable[[Size, Rng], Grid]
    sizes: Sequence[Size]


class GridSuite(Generator[Grid | Grids]):
    """The designed suite, fitted to a format.

    `finish` alters each grid drawn from the library, say to colour it. `giants` replaces the
    usual cases of the largest size. `sweeps=False` keeps only every fourth small library case,
    for a problem whose own families matter more.
    """

    def __init__(
        self,
        form: GridFormat | Batch,
        *,
        families: Sequence[Family] = (),
        finish: Callable[[Grid, Rng], Grid] | None = None,
        giants: Sequence[Recipe] | None = None,
        sweeps: bool = True,
    ) -> None:
        self._batched = isinstance(form, Batch)
        self._form = form.each if isinstance(form, Batch) else form
        self._rules = self._form.constraints
        self._families = {family.name: family for family in families}
        self._finish = finish
        self._giants = giants
        self._sweeps = sweeps

    def for_format(self, form: GridFormat | Batch) -> "GridSuite":
        """The same design, fitted to other bounds."""
        families = list(self._families.values())
        return GridSuite(
            form, families=families, finish=self._finish, giants=self._giants, sweeps=self._sweeps
        )

    def shapes(self) -> Mapping[str, str]:
        return {name: entry.exposes for name, entry in (SHAPES | self._families).items()}

    def fit(self, size: Size) -> Size:
        return self._rules.fit(size)

    def suite(self, thorough: bool) -> Mapping[str, Recipe]:
        largest = self._rules.largest
        small = list(plan.small_recipes(largest))
        own = [Recipe(f.name, size) for f in self._families.values() for size in f.sizes]
        named = self._named(
            chain(
                small if self._sweeps else small[::4],
                plan.large_recipes(largest),
                plan.giant_recipes(largest) if self._giants is None else self._giants,
                own,
                chain(plan.thorough_recipes(largest), own, own) if thorough else (),
            )
        )
        return dict(sorted(named, key=lambda entry: self._size(entry[1]).cells))

    def draw(self, recipe: Recipe) -> Grid | Grids:
        grid = self._draw_one(recipe)
        if not self._batched:
            return grid
        # Leftover state shows when a grid follows a fuller one, a larger one or a smaller one.
        rng = Rng(seed_of(recipe.seed, "company"))
        smaller = Size(rng.between(1, grid.rows), rng.between(1, grid.cols))
        before, between, after = (
            self._draw_one(Recipe(shape, size, rng.below(2**31), markers="random"))
            for shape, size in (("scatter", grid.size), ("dense", smaller), ("dense", grid.size))
        )
        return rng.choice([(grid,), (before, grid), (grid, between, after), (between, grid, after)])

    def random_recipe(self, rng: Rng) -> Recipe:
        reach = rng.choice((3, 4, 5, 6, 6, 8, 8, 10, 12, 16, 24, 40))
        if rng.chance(0.04):
            reach = rng.choice((100, 100, 100, 300, max(self._rules.largest)))
        size = Size(rng.between(1, reach), rng.between(1, reach), rng.between(1, min(reach, 6)))
        own = self._families and rng.chance(0.5)
        shape = rng.choice(list(self._families if own else SHAPES))
        flip, markers = rng.choice(list(FLIPS)), rng.choice(PLACEMENTS)
        return Recipe(shape, self.fit(size), rng.below(2**31), flip, markers)

    def redraws(self, size: Size, recipe: Recipe | None) -> Iterator[Recipe]:
        """Size by size: the failing shape, then those that reach an extreme in the least room."""
        shapes = [recipe] if recipe else []
        shapes += [Recipe(shape) for shape in _EXTREME_SHAPES]
        shapes += [Recipe("open", markers="centre"), Recipe("staircase", flip="half-turn")]
        sizes = {self.fit(smaller) for smaller in _smaller_sizes(size)}
        ordered = sorted((s for s in sizes if s.cells < size.cells), key=lambda s: (s.cells, s))
        return (shape._replace(size=smaller) for smaller in ordered for shape in shapes)

    def measure(self, value: Grid | Grids) -> Mapping[str, int]:
        grid = max(grids_in(value), key=len)
        first_marker = list(self._rules.markers)[:1]
        sources = grid.find_all(*first_marker) or [max(0, grid.cells.find(OPEN))]
        levels = Counter(distances(grid, sources, grid.symbols[OPEN:]))
        farthest = levels.keys() & range(len(grid))
        route = distances(grid, [0], grid.symbols[OPEN:])[-1] + 1
        return {
            "rows": grid.rows,
            "columns": grid.cols,
            "cells": len(grid),
            "moves to the farthest cell": max(farthest),
            "cells in one frontier": max(levels[level] for level in farthest),
            **({"cells on the route": route} if self._rules.corners != "any" else {}),
            **grid.numbers,
        }

    def _size(self, recipe: Recipe) -> Size:
        return self.fit(recipe.size or self._rules.largest)

    def _named(self, recipes: Iterable[Recipe]) -> Iterator[tuple[str, Recipe]]:
        """A name tells what is drawn, so a new recipe renames no old one."""
        seen: Counter[str] = Counter()
        for recipe in recipes:
            size = self._size(recipe)
            words = [str(size).replace("×", "x")]
            words += [recipe.flip] if recipe.flip != "none" else []
            words += [recipe.markers] if self._rules.markers and recipe.markers != "start" else []
            name = f"{recipe.shape}/{'-'.join(words)}"
            seen[name] += 1
            yield (name if seen[name] == 1 else f"{name}-{seen[name]}"), recipe._replace(size=size)

    def _draw_one(self, recipe: Recipe) -> Grid:
        """A shape that keeps breaking the problem's own rule gives way to a random one."""
        size = self._size(recipe)
        for attempt in range(_ATTEMPTS):
            rng = Rng(seed_of(recipe.seed, attempt))
            if attempt >= _ATTEMPTS // 6 and recipe.shape not in self._families:
                recipe = recipe._replace(shape=rng.choice(list(SHAPES)), markers="random")
            grid = self._attempt(recipe, size, rng)
            if self._form.fair(grid):
                return grid
        breach = self._rules.breach(grid)
        why = breach.message if breach else "its size is out of bounds, or it is to be avoided"
        raise ValueError(f"no legal {size} grid came of the shape '{recipe.shape}': {why}")

    def _attempt(self, recipe: Recipe, size: Size, rng: Rng) -> Grid:
        if recipe.shape in self._families:
            return self._families[recipe.shape].draw(size, rng)
        grid = draw_shape(
            self._form, recipe.shape, size, rng, flip=recipe.flip, markers=recipe.markers
        )
        return self._finish(grid, rng) if self._finish else grid


def _smaller_sizes(size: Size) -> Iterator[Size]:
    rows, cols, layers = size
    yield from (Size(1, cols), Size(rows, 1), Size(rows, cols), Size(1, 1, layers))
    for scale in _SCALES:
        yield Size(int(rows * scale), int(cols * scale), int(layers * scale))
    for share in (0.6, 0.9):  # a square holds the longest route for its area
        side = int((rows * cols * share) ** 0.5)
        yield Size(side, side, layers)
    for scale in (0.5, 0.8):
        yield from (Size(int(rows * scale), cols, layers), Size(rows, int(cols * scale), layers))
