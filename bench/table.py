"""The samples that a section takes, and the table that sums them up."""

from dataclasses import dataclass, field
from statistics import median
from typing import NamedTuple

YARDSTICK = "T: sqlite3 .import"
LINE = "{:<58}{:>5}{:>11}{:>11}{:>9}{:>8}{:>14}  {:<18}{}"


class Sample(NamedTuple):
    seconds: float
    cpu_seconds: float
    peak_bytes: int


class Target(NamedTuple):
    """The most that a figure must be, and the most that it should be."""

    unit: str
    must: float
    aim: float | None = None


def in_turn(samples: list[Sample]) -> Sample:
    """What commands took that ran one after another."""
    seconds, cpu_seconds, peaks = zip(*samples)
    return Sample(sum(seconds), sum(cpu_seconds), max(peaks))


@dataclass
class Section:
    """Rows under one title. Each repeat adds a sample to each row."""

    title: str
    rows: dict[str, list[Sample]] = field(default_factory=dict)
    figures: dict[str, tuple[float, Target]] = field(default_factory=dict)
    digests: dict[str, str] = field(default_factory=dict)

    def add(self, label: str, sample: Sample) -> None:
        self.rows.setdefault(label, []).append(sample)

    def typical(self, label: str) -> Sample:
        """The row's median times, and its highest peak."""
        seconds, cpu_seconds, peaks = zip(*self.rows[label])
        return Sample(median(seconds), median(cpu_seconds), max(peaks))

    def ratio(self, label: str, other: str) -> float:
        return self.typical(label).seconds / self.typical(other).seconds

    def judge(self, label: str, figure: float, target: Target) -> None:
        """Puts a figure and its target beside that row, or on a line of its own."""
        self.figures[label] = (figure, target)

    def lines(self) -> list[str]:
        labels = dict.fromkeys([*self.rows, *self.figures])
        return [
            self.title,
            *(
                LINE.format(f"  {label}", *self._times(label), *self._verdict(label)).rstrip()
                for label in labels
            ),
            *(f"  digest of {name}: {digest}" for name, digest in self.digests.items()),
        ]

    def _times(self, label: str) -> list[str]:
        if label not in self.rows:
            return [""] * 5
        sample = self.typical(label)
        return [
            str(len(self.rows[label])),
            f"{sample.seconds * 1000:,.1f}",
            f"{sample.cpu_seconds * 1000:,.1f}",
            f"{sample.peak_bytes / 1e6:,.0f}",
            f"{self.ratio(label, YARDSTICK):.2f}" if YARDSTICK in self.rows else "",
        ]

    def _verdict(self, label: str) -> list[str]:
        if label not in self.figures:
            return [""] * 3
        figure, (unit, must, aim) = self.figures[label]
        return [
            f"{figure:.2f} {unit}",
            f"{must:g} {unit}: {'met' if figure <= must else 'MISSED'}",
            "" if aim is None else f"{aim:g} {unit}: {'met' if figure <= aim else 'missed'}",
        ]


def header() -> str:
    times = ("Runs", "Time, ms", "CPU, ms", "Peak, MB", "In T")
    return LINE.format("", *times, "Figure", "Must", "Aim")


def summary(sections: list[Section]) -> str:
    figures = [pair for section in sections for pair in section.figures.values()]
    musts = [figure <= target.must for figure, target in figures]
    aims = [figure <= target.aim for figure, target in figures if target.aim is not None]
    return f"Met {sum(musts)} of {len(musts)} musts and {sum(aims)} of {len(aims)} aims."
