// The web worker: it starts Pyodide, and hands each message to site/in_browser.py.

import { type UnzipFileInfo, unzipSync } from "fflate";
import type { loadPyodide } from "pyodide";

import type { FromPython, SessionName, Start, ToPython } from "./messages";
import { importScript } from "./scripts";
import { avoidWebKitCrash } from "./webkit";

/** As much of Emscripten's file system as is used here. Pyodide comes without its types. */
interface Files {
  filesystems: { IDBFS: object };
  mkdirTree(path: string): void;
  mount(kind: object, options: object, path: string): void;
  /** Gives the file, whose bytes Emscripten reads from `contents`, up to `usedBytes`. */
  create(path: string): object;
  syncfs(isLoading: boolean, done: (error: unknown) => void): void;
}

type Post = (of: SessionName, part: string, json: string) => void;
type Answer = (page: string, to: SessionName, request: string, post: Post) => void;

/** Milliseconds from a request until what it has compiled is saved. The page is drawn meanwhile. */
const SAVE_AFTER = 1500;

const post = (message: FromPython) => postMessage(message);
const fail = (cause: unknown) => post({ is: "failed", cause: String(cause) });

avoidWebKitCrash();

// Python's start runs in a promise that nobody awaits, so a stack overflow there shows only here.
onunhandledrejection = ({ reason }) => fail(reason);

// Pyodide only logs a failure here, and then waits for ever. And some hosts mislabel the file.
const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = async (source, imports) => {
  try {
    const [file, type] = [await source, "application/wasm"];
    const isLabeled = file.headers.get("Content-Type") === type;
    const labeled = () => new Response(file.body, { headers: { "Content-Type": type } });
    return await instantiate(isLabeled ? file : labeled(), imports);
  } catch (cause) {
    fail(cause);
    throw cause;
  }
};

async function download(address: string): Promise<Uint8Array> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} gave ${response.status}.`);
  return new Uint8Array(await response.arrayBuffer());
}

/** A page reads few of the files, so each is inflated only then. That saves time and memory. */
function unpack(files: Files, zip: Uint8Array, folder: string, address: string): void {
  // Python trusts compiled code while its source has the same time, so the time names the build.
  const time = 1000 * Array.from(address).reduce((n, c) => (n * 31 + c.charCodeAt(0)) % 2e9, 0);
  const place = ({ name, originalSize }: UnzipFileInfo) => {
    const path = `${folder}/${name}`;
    files.mkdirTree(path.replace(/\/[^/]*$/, ""));
    let content: Uint8Array | undefined;
    Object.defineProperties(files.create(path), {
      mtime: { value: time },
      usedBytes: { value: originalSize },
      contents: {
        get: () => (content ??= unzipSync(zip, { filter: (f) => f.name === name })[name]),
      },
    });
    return false;
  };
  unzipSync(zip, { filter: place });
}

/** With storage blocked or full this fails, and every start is as slow as the first. */
function sync(files: Files, direction: "load" | "save"): Promise<unknown> {
  return new Promise((done) => files.syncfs(direction === "load", done)).catch(() => undefined);
}

async function start({ page, site, pyodide, packages }: Start): Promise<(one: ToPython) => void> {
  const archive = download(packages);
  archive.catch(fail);
  const [loader, module] = (await Promise.all([
    importScript(`${pyodide}pyodide.js`),
    importScript(`${pyodide}pyodide.asm.js`),
  ])) as [{ loadPyodide: typeof loadPyodide }, { default: never }];
  // Compiling our code is much of a first start, so the result goes in a database of this name.
  const compiled = `/trash-lessons-compiled-1/${encodeURIComponent(new URL(site).pathname)}`;
  const python = await loader.loadPyodide({
    indexURL: pyodide,
    createPyodideModule: module.default,
    env: { PYTHONPYCACHEPREFIX: compiled, TRASH_LESSONS_SITE: site },
    async fsInit(files: Files, { sitePackages }) {
      try {
        files.mkdirTree(compiled);
        files.mount(files.filesystems.IDBFS, {}, compiled);
        const [ours] = await Promise.all([archive, sync(files, "load")]);
        unpack(files, ours, sitePackages, packages);
      } catch (cause) {
        fail(cause);
      }
    },
  });
  const { answer } = python.pyimport("trash_lessons.site.in_browser") as { answer: Answer };
  const { modules } = python.pyimport("sys") as { modules: { length: number } };
  onunhandledrejection = null;
  let [imported, saving]: [number, number?] = [0];
  return ({ to, request }) => {
    answer(page, to, request, (of, part, json) => post({ is: "part", of, part, json }));
    post({ is: "done" });
    if (imported === (imported = modules.length)) return;
    clearTimeout(saving);
    saving = setTimeout(() => void sync(python.FS as Files, "save"), SAVE_AFTER);
  };
}

let started: ReturnType<typeof start> | undefined;

onmessage = ({ data }: MessageEvent<Start | ToPython>) => {
  if ("site" in data) (started = start(data)).catch(fail);
  else void started?.then((answer) => answer(data)).catch(fail);
};
