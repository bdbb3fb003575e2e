"""Pyodide, which is Python for a browser: downloaded once, checked, and cached."""

import json
import os
import tarfile
from base64 import b64encode
from contextlib import suppress
from hashlib import sha256
from http.client import HTTPException
from io import BytesIO
from pathlib import Path
from urllib.parse import SplitResult, unquote_to_bytes, urlsplit
from urllib.request import Request, urlopen
from zipfile import ZipFile

from platformdirs import user_cache_path
from tqdm import tqdm

from trash_lessons.notation import write_file
from trash_lessons.site.packages import zipped

VERSION = "314.0.8"
SHA256 = "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"

_PUBLIC_REGISTRY = "https://registry.npmjs.org"
_PATIENCE = 60
_LIBRARY, _LOCK = "python_stdlib.zip", "pyodide-lock.json"
_BYTECODE = Path(__file__).parent / f"static/bytecode-{VERSION}.zip"
# Some hosts do not know that a .mjs file is a script, and a browser then refuses to run it.
_NAMES = {
    "pyodide.mjs": "pyodide.js",
    "pyodide.asm.mjs": "pyodide.asm.js",
    _LOCK: _LOCK,
    _LIBRARY: _LIBRARY,
    "pyodide.asm.wasm": "pyodide.asm.wasm",
}


class NoPyodide(ValueError):
    """The download failed. The message says why."""


def pyodide_files() -> dict[str, bytes]:
    """What a site needs of it, by name. Raises `NoPyodide`."""
    files = {}
    with tarfile.open(fileobj=BytesIO(_tarball())) as archive:
        for member in archive:
            name = _NAMES.get(member.name.removeprefix("package/"))
            if name and (file := archive.extractfile(member)):
                files[name] = file.read()
    # Each start would read the list of Pyodide's optional packages, of which a site has none.
    lock = json.dumps(json.loads(files[_LOCK]) | {"packages": {}}).encode()
    return files | {_LIBRARY: _with_bytecode(files[_LIBRARY]), _LOCK: lock}


def _with_bytecode(library: bytes) -> bytes:
    """What widgets/bytecode.js has compiled takes the place of its source."""
    with ZipFile(BytesIO(library)) as sources, ZipFile(_BYTECODE) as compiled:
        files = {name: compiled.read(name) for name in compiled.namelist()}
        rest = [name for name in sources.namelist() if f"{name}c" not in files]
        return zipped(files | {name: sources.read(name) for name in rest})


def _tarball() -> bytes:
    cached = user_cache_path("trash-lessons") / f"pyodide-{VERSION}.tgz"
    if cached.is_file() and sha256(tarball := cached.read_bytes()).hexdigest() == SHA256:
        return tarball
    registry = _registry()
    try:
        tarball = _download(_request(registry, f"pyodide/-/{cached.name}"))
    except (OSError, ValueError, HTTPException) as error:
        raise NoPyodide(
            f"Cannot download Pyodide from {registry.hostname}: {_cause(error)}. "
            "Check the network, or name another npm registry in NPM_CONFIG_REGISTRY."
        ) from None
    if sha256(tarball).hexdigest() != SHA256:
        raise NoPyodide(
            f"What {registry.hostname} sent is not Pyodide {VERSION}: its hash is wrong. Try again."
        )
    cached.parent.mkdir(parents=True, exist_ok=True)
    write_file(cached, tarball)
    return tarball


def _registry() -> SplitResult:
    """No message may show more of it than its host, since it may hold a password."""
    with suppress(ValueError):
        registry = urlsplit(os.environ.get("NPM_CONFIG_REGISTRY") or _PUBLIC_REGISTRY)
        # Reading the port raises if a bare / in a password has cut the address short.
        if registry.scheme in {"http", "https"} and registry.hostname and registry.port != 0:
            return registry
    raise NoPyodide(
        f"NPM_CONFIG_REGISTRY is not an address like {_PUBLIC_REGISTRY}. "
        "In a password, write / as %2F, ? as %3F, # as %23, [ as %5B and ] as %5D."
    )


def _request(registry: SplitResult, path: str) -> Request:
    login, _, host = registry.netloc.rpartition("@")
    request = Request(f"{registry.scheme}://{host}{registry.path.rstrip('/')}/{path}")
    if login:
        secret = b64encode(unquote_to_bytes(login if ":" in login else f"{login}:")).decode()
        # A registry may redirect to another host, which must not get the password.
        request.add_unredirected_header("Authorization", f"Basic {secret}")
    return request


def _download(request: Request) -> bytes:
    with urlopen(request, timeout=_PATIENCE) as response:
        label = f"Downloading Pyodide {VERSION}"
        with tqdm.wrapattr(response, "read", total=response.length, desc=label) as stream:
            return b"".join(iter(lambda: stream.read(1 << 16), b""))


def _cause(error: Exception) -> object:
    return error.reason if hasattr(error, "reason") else type(error).__name__
