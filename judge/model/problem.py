"""What a problem is made of: limits, a format, a generator, an oracle and a checker."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from judge.model.errors import IllegalInput
from judge.model.rng import Rng

T = TypeVar("T")
ShrinkPass = Callable[[T], Iterable[T]]


class Limits(NamedTuple):
    """Per case. Without `extra_time`, slow languages get no time bonus."""

    seconds: float
    megabytes: float
    extra_time: bool = True


class Size(NamedTuple):
    rows: int
    cols: int
    layers: int = 1

    @property
    def cells(self) -> int:
        return self.rows * self.cols * self.layers

    @property
    def label(self) -> str:
        """As it is typed, and as case names spell it."""
        return str(self).replace("×", "x")

    def __str__(self) -> str:
        return f"{self.rows}×{self.cols}" + (f"×{self.layers}" if self.layers > 1 else "")


class Recipe(NamedTuple):
    """All that is needed to draw one input again. A generator program takes the seed alone."""

    shape: str
    size: Size | None = None
    seed: int = 0
    flip: str = "none"
    markers: str = "start"


class Format(ABC, Generic[T]):
    """One declaration of legal input: it parses, renders and proposes smaller inputs."""

    @abstractmethod
    def parse(self, text: str) -> T:
        """The value that the text spells. Raises `IllegalInput`."""

    @abstractmethod
    def render(self, value: T) -> str:
        """The canonical text of a value."""

    def canonical(self, text: str) -> str:
        """A legal text as the site would spell it: single blanks and no empty lines."""
        return "".join(" ".join(line.split()) + "\n" for line in text.split("\n") if line.strip())

    def fair(self, value: T) -> bool:
        """Whether the judge may make this value up: it is legal, and the rules cover it."""
        try:
            self.parse(self.render(value))
        except IllegalInput:
            return False
        return True

    def shrink_passes(self) -> Sequence[ShrinkPass[T]]:
        """Functions that propose simpler values, cheapest first. Unfair proposals are dropped."""
        return ()

    def weight(self, value: T) -> tuple[int, ...]:
        """What the shrinker makes smaller."""
        return (len(self.render(value)),)

    def size_of(self, value: T) -> Size | None:
        return None

    def tiny_values(self) -> Iterator[T]:
        """A few thousand of the smallest fair values: all of them, where they are that few."""
        return iter(())

    def describe(self) -> list[str]:
        """The format in words, a sentence a line."""
        return []


class Generator(ABC, Generic[T]):
    """Draws inputs from recipes, and knows which recipes make a good suite."""

    @abstractmethod
    def shapes(self) -> Mapping[str, str]:
        """Each shape's name, with the fault that it exposes."""

    @abstractmethod
    def suite(self, thorough: bool) -> Mapping[str, Recipe]:
        """Named recipes, small ones first. The judge derives each seed from the name."""

    @abstractmethod
    def draw(self, recipe: Recipe) -> T:
        """A fair value; the same one for the same recipe."""

    @abstractmethod
    def random_recipe(self, rng: Rng) -> Recipe:
        """A fresh recipe for stress testing, more often small than large."""

    @abstractmethod
    def fit(self, size: Size) -> Size:
        """The legal size nearest to this one."""

    def redraws(self, size: Size, recipe: Recipe | None) -> Iterator[Recipe]:
        """Recipes below `size`, smallest first: of this recipe's shape, or else extreme ones."""
        return iter(())

    def measure(self, value: T) -> Mapping[str, int]:
        """The quantities that a program might bound, as this value has them."""
        return {}


class Property(NamedTuple):
    """A law that right answers obey. `holds` gets a value and a function that answers values."""

    name: str
    holds: Callable[[Any, Callable[[Any], str]], bool]


class Picture(NamedTuple):
    """Characters to draw over a grid's cells so that its answer can be seen, and their meaning."""

    marks: Mapping[int, str]
    caption: str


@dataclass(frozen=True, kw_only=True)
class Problem:
    """Only the limits are required; each further part buys more checking.

    `oracle` takes what `format` parses, or the text if there is no format, and returns anything
    whose `str` is the answer. `second_solver` takes the text, so that it shares nothing with the
    oracle. `checker(input, expected, actual)` returns what is wrong, or None.
    """

    limits: Limits
    name: str = ""
    rule: str = ""
    format: Format[Any] | None = None
    oracle: Callable[[Any], object] | None = None
    generator: Generator[Any] | None = None
    checker: Callable[[str, str, str], str | None] | None = None
    tolerance: float | None = None
    second_solver: Callable[[str], object] | None = None
    properties: Sequence[Property] = ()
    picture: Callable[[Any], Picture] | None = None
