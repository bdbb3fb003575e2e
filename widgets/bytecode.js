// Compiles the part of Python's library that a site's page loads. As source, it would take most of
// a first visit. Only Pyodide's own Python can do this, and a site may be built with any other.
// With --check it writes nothing, and fails if the committed file is not what it would write.

import { error } from "node:console";
import { readFileSync, writeFileSync } from "node:fs";
import process from "node:process";

import { zipSync } from "fflate";
import { loadPyodide, version } from "pyodide";

const FILE = `../trash_lessons/site/static/bytecode-${version}.zip`;
/** What our pages import, beyond what Pyodide does. One that is missing here is only slower. */
const WANTED = [
  "_ast_unparse, datetime, difflib, email.message, email.parser, encodings.unicode_escape, gzip",
  "html, importlib.metadata, importlib.metadata._adapters, importlib.readers, ipaddress, numbers",
  "pickle, secrets, tomllib, urllib.parse, uuid",
];

const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
const compiled = python.runPython(`
import marshal, sys, zipimport, ${WANTED.join(", ")}
from importlib.util import MAGIC_NUMBER

# A header that says not to look for the source, as PEP 552 has it.
header = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)

def compiled(spec):
    # Pyodide reads its own docstrings. Nothing reads the rest.
    optimize = 0 if "pyodide" in spec.name else 2
    source = spec.loader.get_source(spec.name)
    return header + marshal.dumps(compile(source, spec.origin, "exec", optimize=optimize))

specs = [module.__spec__ for module in sys.modules.values()]
zipped = [spec for spec in specs if spec and isinstance(spec.loader, zipimport.zipimporter)]
{spec.origin.partition(".zip/")[2] + "c": compiled(spec) for spec in zipped}
`);
const files = Object.fromEntries(
  Object.entries(compiled.toJs()).sort(([a], [b]) => (a < b ? -1 : 1)),
);
const archive = zipSync(files, { level: 9, mtime: new Date(2000, 0, 1) });

if (!process.argv.includes("--check")) {
  writeFileSync(FILE, archive);
} else if (!readFileSync(FILE).equals(archive)) {
  error(`${FILE} is stale. Run "npm run bytecode" in widgets/, and commit the result.`);
  process.exitCode = 1;
}
