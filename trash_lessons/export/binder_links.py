"""The link that starts a page on a Binder server of one's own.

It is never made from the running server's address, whose token lets anyone run code there.
"""

import ipaddress
import json
import os
import re
import subprocess
from contextlib import suppress
from importlib.metadata import PackageNotFoundError, distribution
from itertools import takewhile
from pathlib import Path
from urllib.parse import SplitResult, quote, unquote, urlsplit

from trash_lessons.course.notebooks import cells_of, lessons_folder, notebooks
from trash_lessons.words.phrasebook import Reason

_BINDER = "https://mybinder.org/"
_VARIABLE = "TRASH_LESSONS_REPO"
_PRIVATE_ENDINGS = (".local", ".localhost", ".internal", ".lan", ".home.arpa")
_FORGES = ("github.com", "gitlab.com", "codeberg.org", "bitbucket.org")
_PAGE_HOSTS = re.compile(
    r"(^|\.)(mybinder\.org|git(hub|lab)\.io|githubusercontent\.com|nbviewer\.org)$"
    r"|^colab\.research\.google\.com$"
)
_JUPYTER_PAGE = re.compile(r"(^|/)(lab/(tree|workspaces)|voila/render|user/.+/lab)(/|$)")
_BINDER_LAUNCH = re.compile(r"(.+/)?v2/(gh/[^/]+|gl|git)/[^/]+/.+")
# A repository, its site's word for showing a folder or a file, then a branch and a path.
_VIEW = r"([^/]+/.+?)(?:/-)?/(tree|blob|{source})/(.+)"
_MAIN_BRANCH_OR_COMMIT = re.compile(r"main|master|HEAD|[0-9a-f]{40}")
_OUR_FOLDER_OR_FILE = re.compile(
    r"binder|docs|notebooks|tests|trash_lessons|widgets|\..+|.+\.(md|py|toml|lock)"
)
# Where Binder looks for what to install.
_BINDER_FILES = "binder", ".binder", "requirements.txt", "environment.yml", "postBuild", "setup.py"


class NoLink(ValueError):
    """No public copy of the lessons is known. The message says what is needed."""


def launch_link(page: str, *, lab: bool = False, repository: str | None = None) -> str:
    """`page` is one of `notebooks()`. With no `repository`, it is found as docs/running.md says."""
    launch = _launch(repository) if repository is not None else _own_launch()
    return _link(launch, f"notebooks/{notebooks()[page].name}", lab=lab)


def notebook_link(path: Path, *, lab: bool = False, repository: str | None = None) -> str:
    """In its own repository. An unchanged copy of a packaged page has that page's link."""
    if not _is_packaged(path) and (within := _path_in_repository(path)):
        if launch := _launch(repository) if repository is not None else _binder_launch():
            return _link(launch, within, lab=lab)
        if launch := _first_launch(_git_remotes(path.parent)):
            branch = _git(path.parent, "branch", "--show-current").strip()
            if branch and not _MAIN_BRANCH_OR_COMMIT.fullmatch(branch):
                launch = launch.removesuffix("HEAD") + quote(branch, safe="")
            return _link(launch, within, lab=lab)
    for page, packaged in notebooks().items():
        if cells_of(packaged) == cells_of(path):
            return launch_link(page, lab=lab, repository=repository)
    raise NoLink(Reason.of("own_is_private"))


def link_warnings(path: Path) -> list[str]:
    """Why the link to a notebook may not open what its author sees, as keys of warnings."""
    if not (_is_packaged(path) or (_path_in_repository(path) and _has_launch(path.parent))):
        return []
    folder, file, warnings = path.parent, f":(literal){path.name}", []
    unpushed = "log", "--oneline", "HEAD", "--not", "--remotes"
    if _git(folder, "status", "--porcelain", "--", file) or _git(folder, *unpushed, "--", file):
        warnings.append("unpushed")
    naming = "grep", "--ignore-case", "trash.lessons", "HEAD", "--"
    is_installed = _is_packaged(path) or _binder_launch()
    if not (is_installed or _git(folder, *naming, *(f":/{name}" for name in _BINDER_FILES))):
        warnings.append("not_installed")
    return warnings


def _link(launch: str, path: str, *, lab: bool) -> str:
    # Binder decodes `urlpath` once, and the server once more.
    return f"{launch}?urlpath={'lab/tree' if lab else 'voila/render'}/{quote(quote(path))}"


def _is_packaged(path: Path) -> bool:
    return path.parent.resolve() == lessons_folder()


def _path_in_repository(path: Path) -> str:
    listed = _git(path.parent, "ls-files", "--full-name", "-z", "--", f":(literal){path.name}")
    return listed.partition("\0")[0]


def _has_launch(folder: Path) -> bool:
    return bool(_binder_launch() or _first_launch(_git_remotes(folder)))


def _binder_launch() -> str | None:
    host, request = os.environ.get("BINDER_LAUNCH_HOST"), os.environ.get("BINDER_REQUEST")
    if host and request:
        return f"{host.rstrip('/')}/{request.strip('/').partition('?')[0]}"
    return None


def _first_launch(remotes: list[str]) -> str | None:
    for remote in remotes:
        with suppress(NoLink):
            return _launch(remote)
    return None


def _own_launch() -> str:
    if launch := _binder_launch():
        return launch
    if named := os.environ.get(_VARIABLE, "").strip():
        try:
            return _launch(named)
        except NoLink as problem:
            raise NoLink(Reason.of("bad_variable", variable=_VARIABLE, problem=problem)) from None
    if launch := _first_launch(_remotes()):
        return launch
    raise NoLink(Reason.of("no_public_copy", variable=_VARIABLE))


def _remotes() -> list[str]:
    """Where this copy came from: what pip installed it from, or its clone's remotes."""
    checkout = lessons_folder().parent
    return _git_remotes(checkout) if (checkout / ".git").exists() else _installed_from()


def _git_remotes(folder: Path) -> list[str]:
    listed = _git(folder, "config", "--get-regexp", r"^remote\..*\.url$").splitlines()
    lines = sorted(listed, key=lambda line: not line.startswith("remote.origin."))
    return [line.partition(" ")[2] for line in lines]


def _git(folder: Path, *arguments: str) -> str:
    """What it prints, which is nothing where there is no git or no repository."""
    command = ["git", "-C", str(folder), *arguments]
    try:
        done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")
    except OSError:
        return ""
    return done.stdout


def _installed_from() -> list[str]:
    try:
        source = json.loads(distribution("trash-lessons").read_text("direct_url.json") or "{}")
    except PackageNotFoundError:
        return []
    return [source["url"]] if "vcs_info" in source else []


def _launch(repository: str) -> str:
    """Binder's address for a repository. No message quotes it, since it may hold a password."""
    url = _public_address(repository)
    host, path = url.netloc, url.path
    if host not in _FORGES and _BINDER_LAUNCH.fullmatch(path):
        return f"https://{host}/{path}"

    source = "src" if host == "bitbucket.org" else "src/(?:branch|tag|commit)"
    view = re.fullmatch(_VIEW.format(source=source), path)
    project = view[1] if view else path
    if host in _FORGES:
        shape = r"[\w.-]+(/\w[\w.-]*)+" if host == "gitlab.com" else r"[\w.-]+/[\w.-]+"
        if not re.fullmatch(shape, project):
            raise NoLink(Reason.of("address_shape", host=host))
    elif (
        _PAGE_HOSTS.search(host)
        or _JUPYTER_PAGE.search(path)
        or "/-/" in project
        or (url.query and not view)
    ):
        raise NoLink(Reason.of("address_of_page"))

    branch = quote(_branch(view[3], of_file=view[2] == "blob"), safe="") if view else "HEAD"
    match host:
        case "github.com":
            name = f"gh/{project.removesuffix('.git')}"
        case "gitlab.com":
            name = f"gl/{quote(project.removesuffix('.git'), safe='')}"
        case _:
            name = f"git/{quote(f'https://{host}/{project}', safe='')}"
    return f"{_BINDER}v2/{name}/{branch}"


def _branch(branch_and_path: str, *, of_file: bool) -> str:
    """Nothing in an address marks where a branch's name ends, but we know what a copy holds.

    >>> _branch("term/2/notebooks/play.ipynb", of_file=True), _branch("term/2", of_file=False)
    ('term/2', 'term/2')
    """
    first, *rest = branch_and_path.split("/")
    if _MAIN_BRANCH_OR_COMMIT.fullmatch(first):
        return first
    more = list(takewhile(lambda part: not _OUR_FOLDER_OR_FILE.fullmatch(part), rest))
    path = rest[len(more) :]
    # "fix/docs" may be a branch, or the folder "docs" of the branch "fix".
    may_end_a_name = len(path) == 1 and "." not in path[0]
    if may_end_a_name or (of_file and not path):
        raise NoLink(Reason.of("unclear_branch"))
    return unquote("/".join([first, *more]))


def _public_address(repository: str) -> SplitResult:
    """Without any user name or password. An SSH address stands for the HTTPS one."""
    written = re.sub(r"^[\w.-]+@([\w.-]+):", r"ssh://\1/", repository.strip().removeprefix("git+"))
    if written.lower().removeprefix("www.").partition("/")[0] in (*_FORGES, "mybinder.org"):
        written = f"https://{written}"
    try:
        url = urlsplit(written)
        host, port = (url.hostname or "").removeprefix("www."), url.port
    except ValueError:
        url, host, port = urlsplit(""), "", None
    path = url.path.strip("/")
    if url.scheme not in ("https", "http", "ssh", "git") or not path or not _is_public(host):
        raise NoLink(Reason.of("not_public"))
    return url._replace(
        netloc=f"{host}:{port}" if port and url.scheme == "https" else host, path=path
    )


def _is_public(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_global
    except ValueError:
        return "." in host and not host.endswith(_PRIVATE_ENDINGS)
