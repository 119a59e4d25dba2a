"""Runs a suite of benchmarks and prints its table. make/bench.mk describes the options."""

import argparse
import re
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

import decades
import standard
from desk import Desk, Failure, Workload
from shapes import shapes
from table import YARDSTICK, Section, Target, header, summary

# A section without targets is not repeated once it has taken this long.
PATIENCE_SECONDS = 3
# The growth of a row that takes less than this is mostly noise.
LEAST_SECONDS = 0.1


@dataclass
class Run:
    build: Path
    seed: int
    repeats: int
    size: float
    only: str
    sections: list[Section] = field(default_factory=list)
    failures: int = 0

    @contextmanager
    def desk(self, workload: Workload) -> Iterator[Desk]:
        with tempfile.TemporaryDirectory(prefix="scratch-", dir=self.build / "bench") as folder:
            yield Desk(self.build, Path(folder), self.seed, workload)

    def measure(self, desk: Desk, title: str, repeat: Callable[[Desk], None]) -> Section:
        """The section has no rows if it was not asked for, and lacks some if a command failed."""
        desk.section = section = Section(title)
        if not re.search(self.only, title):
            return section
        start = time.monotonic()
        try:
            for _ in range(self.repeats):
                repeat(desk)
                if not section.figures and time.monotonic() - start > PATIENCE_SECONDS:
                    break
        except Failure as failure:
            self.failures += 1
            print(f"{title}: FAILED: {failure}", file=sys.stderr)
        return section

    def show(self, section: Section) -> None:
        if section.rows:
            self.sections.append(section)
            print("", *section.lines(), sep="\n", flush=True)

    def alone(self, workload: Workload, title: str, repeat: Callable[[Desk], None]) -> Section:
        with self.desk(workload) as desk:
            return self.measure(desk, title, repeat)


def month(size: float) -> Workload:
    return Workload("month", round(100_000 * size), round(400_000 * size), 1)


def archive(size: float, months: int = 24) -> Workload:
    return Workload("archive", round(100_000 * size), round(2_000_000 * size * months / 24), months)


def years(size: float) -> Workload:
    return Workload("years", round(30_000 * size), round(8_400 * size) * 36, 36)


def bench(run: Run) -> None:
    everywhere = {
        "reading": standard.reading,
        "writing": standard.writing,
        "site": standard.site,
    }
    plain = {"rule sets": standard.rule_sets, "reports": standard.reports}
    suites = {
        Workload("club", 100, 2000, 24): {
            "main path": standard.club_path,
            **plain,
            "rosters": standard.rosters,
        },
        month(run.size): {
            "main path, with targets": standard.month_targets,
            "rule sets, with targets": standard.rule_set_targets,
            "reports, with targets": standard.report_targets,
            "rosters, which the archive shares": standard.rosters,
        },
        archive(run.size): {"main path, with targets": standard.archive_targets, **plain},
    }
    terse = {
        month(run.size): {"main path": standard.month_targets},
        archive(run.size): {
            "main path": standard.archive_targets,
            "pages of the desk": standard.page_targets,
            "site": standard.site_target,
            "the manual's SQL after ten republishes": decades.analysts,
        },
        years(run.size): {"month by month": decades.years},
    }
    for workload, sections in suites.items():
        with run.desk(workload) as desk:
            for title, repeat in {**sections, **everywhere}.items():
                run.show(run.measure(desk, f"{workload.name}: {title}", repeat))
    for workload, sections in terse.items():
        with run.desk(replace(workload, options="--terse 1")) as desk:
            for title, repeat in sections.items():
                run.show(run.measure(desk, f"terse {workload.name}: {title}, with targets", repeat))
    ladder = Workload("club", 60, 30 * decades.WEEKS, 120, "--terse 1")
    run.show(run.alone(ladder, "ladder: ten years of weeks, with targets", decades.ladder))


def judge_growth(small: Section, large: Section, most: float) -> None:
    """Of each row's CPU time, where it has no other target, and of the highest peak."""
    labels = [label for label in large.rows if label in small.rows and label != YARDSTICK]
    for label in labels:
        before, after = small.typical(label).cpu_seconds, large.typical(label).cpu_seconds
        if label not in large.figures and after >= LEAST_SECONDS:
            large.judge(label, after / before, Target("×", most))
    if labels:
        low, high = (max(s.typical(label).peak_bytes for label in labels) for s in (small, large))
        large.judge("growth of peak memory", high / low, Target("×", most))


def bench_large(run: Run) -> None:
    for name, usual, tenfold in (
        ("month", month(run.size), month(run.size * 10)),
        ("archive", archive(run.size), archive(run.size * 10)),
    ):
        small = run.alone(usual, name, standard.whole_path)
        run.show(small)
        large = run.alone(tenfold, f"{name}, tenfold", standard.whole_path)
        judge_growth(small, large, 12)
        run.show(large)
    run.show(run.alone(archive(run.size, 120), "120 periods", standard.last_close))


def bench_shapes(run: Run) -> None:
    """From a quarter of the size, linear work grows fourfold and quadratic work sixteenfold."""
    quarters = shapes(run.size / 4)
    for title, (workload, repeat) in shapes(run.size).items():
        small = run.alone(quarters[title][0], f"{title}, at a quarter of the size", repeat)
        run.show(small)
        large = run.alone(workload, title, repeat)
        judge_growth(small, large, 8)
        run.show(large)


def main() -> int:
    suites = {"bench": bench, "bench-large": bench_large, "bench-shapes": bench_shapes}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suite", choices=suites)
    parser.add_argument("--build", type=Path, required=True)
    parser.add_argument("--seed", type=int, required=True)
    parser.add_argument("--repeats", type=int, required=True)
    parser.add_argument("--size", type=float, required=True)
    parser.add_argument("--only", required=True)
    given = parser.parse_args()
    run = Run(given.build.resolve(), given.seed, given.repeats, given.size, given.only)
    print(f"Seed {run.seed}, size {run.size:g}. Times are medians, and memory the highest peak.\n")
    print(header())
    suites[given.suite](run)
    if run.failures or not run.sections:
        print("A command failed." if run.failures else "No title fits ONLY.", file=sys.stderr)
        return 1
    print(f"\n{summary(run.sections)}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
