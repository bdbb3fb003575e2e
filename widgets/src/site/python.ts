// Starts Python for a page, at most once.

import { FOLDER } from "../storage/values";
import type { FromPython, PageSettings, Start } from "./messages";
import type * as bundle from "./widgets";

let started: Promise<bundle.Widgets> | undefined;

/** `failed` is called if Python does not start, or stops later. */
export function python(
  files: PageSettings["files"],
  failed: (cause: unknown) => void,
): Promise<bundle.Widgets> {
  return (started ??= start(files, failed));
}

async function start(files: PageSettings["files"], failed: (cause: unknown) => void) {
  const site = location.origin + FOLDER;
  const worker = new Worker(site + files.worker, { type: "module" });
  let widgets: bundle.Widgets | undefined = undefined;
  worker.onerror = (event) => failed(event.message);
  worker.onmessage = ({ data }: MessageEvent<string>) => {
    const message = JSON.parse(data) as FromPython;
    if (message.is === "failed") failed(message.cause);
    else widgets?.receive(message);
  };
  const first: Start = { site, pyodide: site + files.pyodide, packages: site + files.packages };
  worker.postMessage(first);

  const styles = Object.assign(document.createElement("link"), { rel: "stylesheet" });
  styles.href = site + files.styles;
  // First, so that the page's own styles win.
  document.head.prepend(styles);
  const { Widgets } = (await import(site + files.widgets)) as typeof bundle;
  return (widgets = new Widgets(worker, site + files.anywidget));
}
