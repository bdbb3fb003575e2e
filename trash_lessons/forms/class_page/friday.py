"""Reading the tablets through the camera, and who has handed in this week."""

from collections import Counter
from dataclasses import replace
from datetime import timedelta
from pathlib import Path

from trash_lessons.classroom.class_file import is_same_class
from trash_lessons.classroom.clocks import DAY
from trash_lessons.classroom.tablets import HandIn, read_hand_in, tablet_of
from trash_lessons.classroom.tries import badge_of, time_of
from trash_lessons.forms.class_page import arrivals
from trash_lessons.forms.class_page.shown import Shown, as_stamped, now
from trash_lessons.forms.session import Event
from trash_lessons.forms.sheet import Sheet, alert, dialog, hint, markup, status
from trash_lessons.frames.form_protocol import FormPart

_READER = Path(__file__).parents[2] / "ui/static/reader.js"


def week(sheet: Sheet, shown: Shown) -> list[FormPart]:
    """A week begins on Monday."""
    report, handed = shown.report, sheet.records["handed"] if sheet.records else {}
    today, say = report.date_of(now()), report.say
    monday = today - timedelta(days=today.weekday())
    is_in = [report.date_of(handed.get(str(at), 0)) >= monday for at in range(len(shown.tablets))]
    told = []
    for key, wanted in ("week.handed", True), ("week.waiting", False):
        if numbers := [str(at) for at, its in enumerate(is_in, 1) if its is wanted]:
            told.append(say(key, tablets=", ".join(numbers), count=len(numbers)))
    came = dict(shown.came)
    # Tries with no date count from when they came.
    times = ((one.badge, came.get(str(one.time), one.time)) for one in as_stamped(shown.lines))
    lately = now() - 8 * DAY
    seen = {badge for badge, time in times if time > lately and report.date_of(time) >= monday}
    unseen = [report.who(child) for child in shown.enrolled if child.badge not in seen]
    if unseen:
        told.append(say("week.unseen", who=", ".join(unseen)) if seen else say("week.nobody"))
    return [hint(" ".join(told))] if told else []


def camera(sheet: Sheet, shown: Shown) -> list[FormPart]:
    if sheet.pressed[0] != "class.scan":
        return []
    say, done = shown.report.say, sheet.button("close", sheet.say("class.done"))
    picture = [markup("camera", shown.report.screen.camera())] * ("no_camera" not in sheet.news)
    told = [*sheet.told("no_camera"), *sheet.told("scanned"), *sheet.told("older")]
    if told:
        told += *arrivals.parts(sheet, shown), *week(sheet, shown)
    else:
        told = [status(say("camera.ready"))]
    return [dialog("camera", sheet.say("class.scan"), *picture, *told, done)]


def answer(sheet: Sheet, shown: Shown, event: Event) -> Sheet:
    say = shown.report.say
    match event:
        case {"do": "press", "button": "class.scan"}:
            script = _READER.read_text(encoding="utf-8") if _READER.is_file() else ""
            return sheet.sending({"do": "scan", "reader": script})
        case {"do": "scanned", "trouble": "version" | "card" as trouble}:
            return sheet.telling("scanned", alert(say(f"camera.{trouble}")))
        case {"do": "scanned", "trouble": str(trouble)} if trouble:
            return sheet.telling(
                "no_camera", alert(f"{say(f'camera.{trouble}')} {say('camera.use_files')}")
            )
        case {"do": "scanned", "text": str(text)}:
            try:
                return _handed_in(
                    replace(sheet, news={}), shown, read_hand_in(text, sheet.language)
                )
            except ValueError as problem:
                return sheet.telling("scanned", alert(say("camera.refused", problem=problem)))
    return sheet


def _handed_in(sheet: Sheet, shown: Shown, read: HandIn) -> Sheet:
    say, file = shown.report.say, read.file
    sheet = arrivals.added(sheet, shown, [file], [read.badges])
    if not (is_same_class(file.label, shown.label) or shown.is_blank):
        return sheet.telling(
            "scanned", alert(say("camera.other_class", label=shown.named(file.label)))
        )
    withheld = {line for one in sheet.withheld for line in one["lines"]}
    new = file.lines - withheld - {*shown.lines.split("\n")}
    names = {child.badge: shown.report.who(child) for child in shown.children}
    who = ", ".join(names.get(badge, str(badge)) for badge in sorted({*map(badge_of, new)}))
    at = tablet_of(read.badges, shown.tablets)
    tablet = say("week.this_tablet") if at is None else say("week.tablet", number=at + 1)
    news = say(
        "camera.new" if new else "camera.nothing_new", tablet=tablet, count=len(new), who=who
    )
    if _lacks_older(sheet, shown, read):
        return sheet.telling("scanned", status(news)).telling("older", alert(say("camera.older")))
    return sheet.telling("scanned", status(f"{news} {say('camera.next')}"))


def _lacks_older(sheet: Sheet, shown: Shown, read: HandIn) -> bool:
    """Whether the tablet has tries from before this code's that this device has never had."""
    oldest = min(map(time_of, read.file.lines), default=0)
    held = Counter(one.badge for one in as_stamped(shown.lines) if one.time <= oldest)
    erased = {one["badge"] for one in arrivals.erasures_of(sheet, read.file.label)}
    return None not in erased and any(
        held[n] < count for n, count in read.older.items() if n not in erased
    )
