// The web worker: it starts Pyodide, and hands each message to site/in_browser.py.

import { unzipSync } from "fflate";
import type { loadPyodide } from "pyodide";

import type { Start } from "./messages";

/** As much of Emscripten's file system as is used here. Pyodide comes without its types. */
interface Files {
  filesystems: { IDBFS: object };
  mkdirTree(path: string): void;
  mount(kind: object, options: object, path: string): void;
  writeFile(path: string, content: Uint8Array, options: { canOwn: boolean }): void;
  utime(path: string, read: number, changed: number): void;
  syncfs(isLoading: boolean, done: (error: unknown) => void): void;
}

interface Kernel {
  start(): void;
  answer(message: string, post: (message: string) => void): void;
}

/** Milliseconds from a cell until what it has compiled is saved. The page is drawn meanwhile. */
const SAVE_AFTER = 1000;

const post = (message: string) => postMessage(message);
const fail = (cause: unknown) => post(JSON.stringify({ is: "failed", cause: String(cause) }));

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

/** Python trusts compiled code while its source has the same time, so the time names the build. */
function unpack(files: Files, archive: Uint8Array, folder: string, address: string): void {
  const time = 1000 * Array.from(address).reduce((n, c) => (n * 31 + c.charCodeAt(0)) % 2e9, 0);
  for (const [name, content] of Object.entries(unzipSync(archive))) {
    const path = `${folder}/${name}`;
    files.mkdirTree(path.replace(/\/[^/]*$/, ""));
    files.writeFile(path, content, { canOwn: true });
    files.utime(path, time, time);
  }
}

/** With storage blocked or full this fails, and every start is as slow as the first. */
function sync(files: Files, direction: "load" | "save"): Promise<unknown> {
  return new Promise((done) => files.syncfs(direction === "load", done)).catch(() => undefined);
}

async function start({ site, pyodide, packages }: Start): Promise<[Kernel, Files]> {
  const archive = download(packages);
  archive.catch(fail);
  const [loader, module] = (await Promise.all([
    import(`${pyodide}pyodide.js`),
    import(`${pyodide}pyodide.asm.js`),
  ])) as [{ loadPyodide: typeof loadPyodide }, { default: never }];
  // Compiling our packages is much of a first start. The device keeps the result, in a database of this name.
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
  python.runPython("import sys; sys.dont_write_bytecode = False");
  const kernel = python.pyimport("trash_lessons.site.in_browser") as Kernel;
  kernel.start();
  return [kernel, python.FS as Files];
}

let started: Promise<[Kernel, Files]> | undefined;

onmessage = ({ data }: MessageEvent<Start | string>) => {
  if (typeof data !== "string") return void (started = start(data)).catch(fail);
  void started
    ?.then(([kernel, files]) => {
      kernel.answer(data, post);
      if (data.startsWith('{"cell"')) setTimeout(() => void sync(files, "save"), SAVE_AFTER);
    })
    .catch(fail);
};
