"""Which entries a catalog must have, by its audience."""

import re

from trash_lessons.words.catalogue import about, catalogue

_FOR_TEACHERS = re.compile(
    r"(form|class|start|refusal|reason|tablet|paper\.(checklist|substitute))\..*"
    r"|page\.(class|teacher|notes|licenses)|paper\.title\.(checklist|substitute)"
)
_IN_A_CHILDS_REPORT = re.compile(
    r"class\.((pattern|standing|heading)\..*|sheet\.(?!csv).*|try\.(day|months|level)"
    r"|grid\.(score|found|missed|real_cards|pattern_in))"
)


def english_for(audience):
    return {
        key: wordings
        for key, wordings in catalogue("en").entries.items()
        if audience == "teachers"
        or not _FOR_TEACHERS.fullmatch(key)
        or _IN_A_CHILDS_REPORT.fullmatch(key)
    }


def english_of(language):
    return english_for(about(language)["audience"])
