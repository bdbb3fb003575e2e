"""Take it offline: the game on the table, or any lesson, as one file."""

from trash_lessons.course.notebooks import lessons, title_of
from trash_lessons.forms.links import lesson_titles
from trash_lessons.forms.session import Event, Form
from trash_lessons.forms.sheet import Sheet
from trash_lessons.frames.form_protocol import FormPart
from trash_lessons.game import history_of
from trash_lessons.notation import file_stem
from trash_lessons.words.sentences import translated


def _parts(sheet: Sheet) -> list[FormPart]:
    return [
        sheet.hint("offline.about"),
        sheet.menu("offline.what", {"": sheet.say("offline.game")} | lesson_titles(sheet.language)),
        sheet.language_menu("offline.language"),
        sheet.button("offline.save"),
    ]


def _answer(sheet: Sheet, event: Event) -> Sheet:
    if not (event["do"] == "press" and event["button"] == "offline.save" and sheet.game):
        return sheet
    from trash_lessons.export.one_file import game_page, notebook_page

    language = sheet.picked_language("offline.language")
    if notebook := lessons().get(sheet.typed("offline.what")):
        title, page = title_of(notebook), notebook_page(notebook, language)
    else:
        setup = history_of(sheet.game).setup
        title = setup.title or sheet.say("teacher.deal", deal=setup.deal)
        page = game_page(sheet.game, language)
    return sheet.downloading(f"{file_stem(translated(title, language)[0])}-{language}.html", page)


FORM = Form(["offline"], _parts, _answer)
