"""How often the Class page names a simulated child's pattern, and what a year of a class costs."""

from functools import cache
from itertools import accumulate
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from tests.browser.camera import as_seen, screens, stop_clock, with_camera, write_film
from tests.browser.chromium import chromium
from tests.browser.pages import watched_page
from tests.browser.test_class_page import open_files
from tests.support.scripted_children import HABITS, SEPTEMBER, by_default, patterns_in, practiced
from tests.support.static_host import static_host
from tests.support.waiting import LEVELS, computers_share
from trash_lessons.classroom.class_file import write_class_file
from trash_lessons.classroom.tries import BADGES
from trash_lessons.course import practice
from trash_lessons.course.questions import SKILLS
from trash_lessons.site.build import write_site

SEEDS = range(100)
TRIES = 50_000

_SHOWN = "rows => document.querySelectorAll('.trash-class th[scope=row]').length === rows"


def year():
    """Real lines of children who slip three times in ten, dealt out to 36 badges."""
    random = Random(1)
    made = [line.split(" ", 2)[2] for skill in SKILLS for line in practiced(skill, 1, slips=0.3)]
    times = (SEPTEMBER + 500_000 * at for at in range(TRIES))
    return [f"{time} {random.choice(BADGES)} {random.choice(made)}" for time in times]


def to_grid(page, label, children):
    """Seconds from choosing a class, through the browser's storage and Python, to its grid."""
    start = perf_counter()
    page.get_by_label("Class", exact=True).select_option(label=label)
    page.wait_for_function(_SHOWN, arg=children)
    return perf_counter() - start


def costs():
    text = write_class_file("Room 4", lines := year())
    yield f"A year of {len(lines):,} tries: {len(text.encode()):,} bytes"
    classes = {"Room 4": len(BADGES), "One try": 1}
    with (
        TemporaryDirectory() as folder,
        static_host(Path(folder)) as host,
        chromium(whole=True) as browser,
    ):
        write_site(Path(folder))
        with watched_page(browser, service_workers="block") as page:
            page.goto(host.url("class.html"))
            open_files(page, text, write_class_file("One try", lines[:1]))
            page.wait_for_function(_SHOWN, arg=1)
            turns = [[to_grid(page, *one) for one in classes.items()] for _ in range(5)]
    whole, least = map(median, zip(*turns, strict=True))
    yield f"Its grid on the site: {whole:.2f} s, {whole / least:.1f}x one try's ({least:.2f} s)"


def patterns():
    # Making questions is the slow part, so the children share 30 seeds for their sets.
    practice._made = cache(practice._made.__wrapped__)

    def runs(skill, **child):
        return [patterns_in(by_default(skill, seed, set_seeds=30, **child)) for seed in SEEDS]

    others = [
        ("one_off", skill, HABITS["one_off"][1]) for skill in ("spot", "how_many", "make_ten")
    ]
    for name, skill, habit in [*((name, *its) for name, its in HABITS.items()), *others]:
        always, mostly = (
            sum(name in found for found in runs(skill, habit=habit, **how))
            for how in ({}, {"follows": 0.8, "slips": 0.1})
        )
        yield f"{name} in {skill}: named for {always} of {len(SEEDS)}, and {mostly} if less steady"
    children = {"Always right": {}, "One slip in ten": {"slips": 0.1}, "Guesses": {"guess": True}}
    for child, how in children.items():
        found = {skill: runs(skill, **how) for skill in SKILLS}
        habits = {
            skill: sum(bool(one - {"guessing"}) for one in its) for skill, its in found.items()
        }
        guessing = {skill: sum("guessing" in one for one in its) for skill, its in found.items()}
        yield f"{child}: ever given a habit, of {len(SEEDS)} for each skill: {habits}"
        yield f"{child}: ever said to be guessing: {guessing}"


def hand_in():
    """From the camera's first picture of a tablet, to the page's word of what is new."""
    random = Random(1)
    made = [
        line.split(" ", 2)[2] for skill in SKILLS for line in practiced(skill, 1, slips=0.3, sets=6)
    ]
    times = accumulate((random.randrange(3000, 900_000) for _ in range(600)), initial=SEPTEMBER)
    lines = [
        f"{time} {random.randint(1, 4)} {line}"
        for time, line in zip(times, made[:600], strict=False)
    ]
    with (
        TemporaryDirectory() as folder,
        static_host(Path(folder, "site")) as host,
        chromium(whole=True) as browser,
    ):
        write_site(Path(folder, "site"))
        with watched_page(
            browser, service_workers="block", viewport={"width": 1024, "height": 768}
        ) as tablet:
            tablet.goto(host.url("class.html"))
            open_files(tablet, write_class_file("Room 4", lines))
            tablet.wait_for_function(_SHOWN, arg=4)
            tablet.goto(host.url("home.html?class=Room+4&badges=1-4"))
            stop_clock(tablet)
            tablet.get_by_role("button", name="Hand in").press("Enter")
            seen = [as_seen(one, tilt=15, blur=1) for one in screens(tablet, 150)]
        seconds = []
        for _ in range(5):
            dropped = set(random.sample(range(len(seen)), len(seen) // 3))
            blank = seen[0].point(lambda _: 90)
            write_film(
                film := Path(folder, "film.y4m"),
                (blank if at in dropped else one for at, one in enumerate(seen)),
            )
            with (
                with_camera(browser, film, whole=True) as hers,
                watched_page(hers, service_workers="block") as page,
            ):
                page.goto(host.url("class.html"))
                open_files(page, write_class_file("Room 4", lines[:1]))
                page.get_by_role("button", name="Read the tablets").click()
                page.wait_for_function("document.querySelector('video')?.videoWidth")
                start = perf_counter()
                page.wait_for_function("document.body.textContent.includes('599 new tries')")
                seconds.append(perf_counter() - start)
    yield f"600 tries through the camera: {median(seconds):.1f} s, and at most {max(seconds):.1f}"


def waiting():
    for level in LEVELS:
        share, longest = computers_share(level, range(200))
        yield f"{level}: the computer has {share:.0%} of the time, and {longest:.1f} s at most"


def report():
    yield from costs()
    yield from hand_in()
    yield from waiting()
    yield from patterns()
