"""Make your own table. The table follows the text, and the text any other game on the table.

Whatever is typed becomes a draft in the "Start from" menu, so no other choice can lose it. The
entries are `text`; `source`, which names where that is from; `good_text`, the last that gave a
game; and `draft-1` and on.
"""

from contextlib import suppress
from dataclasses import replace

from trash_lessons.course.examples import EXAMPLES, example_name, example_text, example_title
from trash_lessons.forms.links import macros
from trash_lessons.forms.session import Event, Form
from trash_lessons.forms.sheet import Sheet, alert, markup, status
from trash_lessons.frames.form_protocol import FormPart
from trash_lessons.game import Game, history_of
from trash_lessons.notation import InvalidGame, file_stem

_TEXT, _SOURCE, _GOOD = "own-table.text", "own-table.source", "own-table.good_text"
_ON_THE_TABLE = "table"
_LONGEST_QUOTE = 120


def _parts(sheet: Sheet) -> list[FormPart]:
    titles = {
        id: sheet.say("own-table.draft", number=at) for at, id in enumerate(_drafts(sheet), 1)
    }
    if sheet.typed(_SOURCE) == _ON_THE_TABLE:
        titles[_ON_THE_TABLE] = sheet.say("offline.game")
    titles |= {name: example_title(name, sheet.language) for name in EXAMPLES}
    is_open = sheet.is_on("own-table.key_open")
    key = [markup("key", macros().key(sheet.options("key")))] if is_open else []
    return [
        sheet.menu("own-table.start", titles) | {"value": sheet.typed(_SOURCE)},
        sheet.lines(_TEXT, rows=11),
        *_news(sheet),
        sheet.fold("own-table.key_open", *key),
        sheet.button("own-table.save"),
        sheet.hint("own-table.about"),
    ]


def _news(sheet: Sheet) -> list[FormPart]:
    text = sheet.typed(_TEXT)
    try:
        Game.from_text(text)
    except InvalidGame as error:
        line = text.splitlines()[error.line - 1] if error.line else ""
        quote = line if len(line) <= _LONGEST_QUOTE else line[:_LONGEST_QUOTE] + "…"
        return [alert(sheet.say("own-table.mistake", problem=error)) | {"quote": quote}]
    key = "own-table.shown" if sheet.typed(_SOURCE) in _drafts(sheet) else "own-table.drafts"
    return [status(sheet.say(key))] if _drafts(sheet) else []


def _answer(sheet: Sheet, event: Event) -> Sheet:
    text = sheet.typed(_TEXT)
    match event:
        case {"do": "change", "id": "own-table.start" as id} if sheet.typed(id) in _texts(sheet):
            return _on_table(_from(sheet, sheet.typed(id)))
        case {"do": "change", "id": "own-table.text"}:
            return _on_table(_as_draft(sheet, text, sheet.typed(_SOURCE)))
        # Text that was typed while no kernel ran becomes a draft. The table restores itself.
        case {"do": "load"} if text != _texts(sheet).get(sheet.typed(_SOURCE)):
            return _as_draft(sheet, text, sheet.typed(_SOURCE))
        # A game has no comments, so the box gets the text of the file itself.
        case {"do": "table", "file": str(file)} if _game(file):
            known = next((id for id, one in _texts(sheet).items() if one == file), None)
            opened = sheet.with_entries({_GOOD: file})
            return _from(opened, known) if known else _as_draft(opened, file, "")
        case {"do": "table"} if sheet.game and not _is_from_text(sheet, sheet.game):
            other = sheet.with_entries({_GOOD: sheet.game.to_text()})
            return _from(other, example_name(sheet.game) or _ON_THE_TABLE)
        case {"do": "press", "button": "own-table.save"}:
            game = _game(sheet.typed(_GOOD))
            title = history_of(game).setup.title if game else ""
            return sheet.downloading(f"{file_stem(title or sheet.say('play.game'))}.trash", text)
    return sheet


def _drafts(sheet: Sheet) -> dict[str, str]:
    entries = sheet.entries.items()
    return {id.removeprefix("own-table."): it for id, it in entries if "own-table.draft-" in id}


def _texts(sheet: Sheet) -> dict[str, str]:
    examples = {name: example_text(name) for name in EXAMPLES}
    return _drafts(sheet) | examples | {_ON_THE_TABLE: sheet.typed(_GOOD)}


def _from(sheet: Sheet, source: str) -> Sheet:
    return sheet.with_entries({_SOURCE: source, _TEXT: _texts(sheet)[source]})


def _as_draft(sheet: Sheet, text: str, source: str) -> Sheet:
    draft = source if source in _drafts(sheet) else f"draft-{len(_drafts(sheet)) + 1}"
    return _from(sheet.with_entries({f"own-table.{draft}": text}), draft)


def _on_table(sheet: Sheet) -> Sheet:
    if not (game := _game(sheet.typed(_TEXT))):
        return sheet
    good = sheet.with_entries({_GOOD: sheet.typed(_TEXT)})
    return good if game == sheet.game else replace(good, for_table=game)


def _is_from_text(sheet: Sheet, game: Game) -> bool:
    """Whether it is the text's game, or has been played on from that."""
    typed, history = _game(sheet.typed(_GOOD)), history_of(game)
    if not typed or history_of(typed).setup != history.setup:
        return False
    return game == typed or history.has_moves


def _game(text: str) -> Game | None:
    with suppress(InvalidGame):
        return Game.from_text(text)
    return None


FORM = Form(["own-table"], _parts, _answer)
