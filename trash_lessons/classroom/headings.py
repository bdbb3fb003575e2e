"""The words by which a class list's headings and titles are known, in English and Spanish."""

import re
from enum import Enum

_CHILD = "(student|child|children|pupil|kid|learner|estudiante|alumn[oa]|niñ[oa])('?s)?"
_OWN = f"({_CHILD} )?(legal )?"
_OF = f"( (of|of the|del|de|de la|de los) {_CHILD})?"


class Column(Enum):
    PREFERRED = (
        f"{_OWN}((preferred|chosen)( first)? ?(name)?|nick ?name|goes by|apodo|nombre preferido)"
    )
    FIRST = f"{_OWN}((first|given|fore|christian|f) ?names?|first|(primer )?nombres?( de pila)?)"
    WHOLE = (
        f"{_OWN}(full |display )?names?{_OF}( last,? first)?|last( name)?,? ?first( name)?"
        f"|(apellidos? y )?nombres?( completos?| y apellidos?)?{_OF}|{_CHILD}|姓名"
    )
    LAST = f"{_OWN}((last|family|sur|l) ?names?|last|(primer |segundo )?apellidos?( [pm]aterno)?)"
    BADGE = r"(badge|insignia)( (number|no\.?|#|n[º°]))?|(n[uú]mero|no\.?) de insignia|badge#"
    NUMBER = r"((class|seat) )?(number|no|n[º°]|n[uú]m|n[uú]mero)\.?( de lista)?|#|seat"
    OTHER = (
        f"({_CHILD} )?(id|number|age|grade( level)?|gender|sex|e-?mail|dob|birth ?(date|day)"
        "|date of birth|middle( name| initial)?|edad|grado|sexo|correo|matrícula)"
    )


_TITLE = re.compile(
    r"(?i)\b((class|home)?room|class|list|roster|grade|kindergarten|pre-?k|school|teacher"
    r"|mrs?|ms|miss|sal[oó]n|aula|clase|lista|grado|grupo|escuela|maestr[oa]|sra?|srta"
    r"|attendance|(table|page|mesa|página) \d+|sheet ?\d|20\d\d|students|estudiantes|alumn[oa]s)\b"
    r"|:$|^#+ |^(the|our|l[oa]s|k[ií]nder|boys|girls|niñ[oa]s)( |$)"
)
SURNAMES = "child", "niño", "last", "first"
"""These headings are people's names too."""


def column_of(heading: str) -> Column | None:
    """
    >>> [column_of(one).name for one in ("Last_Name", "FirstName", "Nombre(s)", "Badge #")]
    ['LAST', 'FIRST', 'FIRST', 'BADGE']
    """
    spaced = re.sub(r"\(.*?\)|/[oa]s?\b|[_*]|(?<=[a-z])(?=[A-Z])", " ", heading)
    plain = " ".join(spaced.split()).strip('":').casefold().replace("\u2019", "'")
    return next((kind for kind in Column if re.fullmatch(kind.value, plain)), None)


def is_title(line: str) -> bool:
    """A note in brackets may follow a child's name."""
    return _TITLE.search(re.sub(r"(?<=\S) ?\(.*?\)", "", line)) is not None
