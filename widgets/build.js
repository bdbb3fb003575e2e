// Bundles all screen code into the Python package. With --check it writes nothing, and fails if a
// committed bundle is not what the source gives.

import { error, log } from "node:console";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import process from "node:process";

import { build } from "esbuild";

import { licenses } from "./licenses.js";

const STATIC = "../trash_lessons/ui/static";
const VOILA = "../trash_lessons/server/jupyter_data/nbconvert/templates/trash-lessons/static";
const SITE = "../trash_lessons/site/static";
/** It keeps a lesson under 110 KB, gzipped, before its first card. */
const MOST_TABLE_BYTES = 120_000;

const ZXING =
  "\n\nzxing-wasm holds ZXing-C++, (c) its authors, under the Apache License 2.0:\n" +
  "https://www.apache.org/licenses/LICENSE-2.0\n";

/** A minifier leaves the inside of a template as it is, and most of that is indentation. */
const unindent = {
  name: "unindent",
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.ts$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(/^ +/gm, ""),
      loader: "ts",
    })),
};

/** It also keeps the spaces in a custom property and in a sum, where only + and - need theirs. */
const unspace = {
  name: "unspace",
  setup: ({ onLoad }) =>
    onLoad({ filter: /table.styles.\w+\.css$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(/([:,;])\s+| ([*/]) (?=[\d(v-])/g, "$1$2"),
      loader: "css",
    })),
};

async function bundle(entryPoints, options) {
  const { outputFiles, metafile } = await build({
    entryPoints,
    outdir: STATIC,
    bundle: true,
    minify: true,
    format: "esm",
    target: ["es2022", "safari16", "chrome112"],
    loader: { ".woff2": "dataurl", ".wasm": "binary" },
    legalComments: "none",
    plugins: [unindent, unspace],
    write: false,
    metafile: true,
    ...options,
  });
  return Object.assign(outputFiles, { inputs: Object.keys(metafile.inputs) });
}

const banner = {
  js: "/* Holds lit-html, (c) Google LLC (BSD 3-Clause), and idb-keyval, (c) Jake Archibald (Apache 2.0). */",
  css: "/* Holds the font Andika, (c) SIL International, under the Open Font License 1.1. */",
};
const withFont = { banner: { css: banner.css } };
const table = await bundle({ table: "src/table/index.ts" }, { banner });
const forSite = { outdir: SITE, banner: { js: "/* licenses.txt has the licenses. */" } };
const site = [
  await bundle(["src/site/forms.ts", "src/site/worker.ts"], forSite),
  // Unlike a module, a plain script runs in a sandboxed frame, and from a host that mislabels it.
  await bundle(["src/site/page.ts", "src/site/service-worker.ts"], { ...forSite, format: "iife" }),
];
const forTablets = await bundle(
  { tablet: "src/tablet/index.ts", reader: "src/tablet/reader.ts" },
  { banner: { js: "/* TABLET-LICENSES.txt, or a site's licenses.txt, has the licenses. */" } },
);
const files = [
  ...forTablets,
  { path: `${STATIC}/TABLET-LICENSES.txt`, text: licenses(forTablets.inputs) + ZXING },
  ...table,
  { path: `${STATIC}/LICENSES.txt`, text: licenses(table.inputs) },
  ...site.flat(),
  { path: `${SITE}/LICENSES.txt`, text: licenses(site.flatMap(({ inputs }) => inputs)) },
  ...(await bundle({ form: "src/forms/index.ts" }, { banner })),
  ...(await bundle(["src/chance/action-button.ts", "src/chance/tab-entries.ts"], withFont)),
  ...(await bundle({ offline: "src/pages/page.css" }, withFont)),
  ...(await bundle(["src/pages/start.css"])),
  // Plain scripts, which a page runs first. A name such as voila.js would hide Voilà's own file.
  ...(await bundle(["src/pages/lesson-page.ts", "src/pages/old-safari.ts"], {
    ...withFont,
    outdir: VOILA,
    format: "iife",
  })),
];

const bytes = table.reduce((sum, file) => sum + file.contents.length, 0);
log(`The table's bundle is ${bytes} bytes, of at most ${MOST_TABLE_BYTES}.`);
if (bytes > MOST_TABLE_BYTES) process.exitCode = 1;

for (const { path, text } of files) {
  if (!process.argv.includes("--check")) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  } else if (readFileSync(path, "utf8") !== text) {
    error(`${basename(path)} is stale. Run "npm run build" in widgets/, and commit the result.`);
    process.exitCode = 1;
  }
}
