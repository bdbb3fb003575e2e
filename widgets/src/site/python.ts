// The page's side of its Python worker, which the first request starts.

import type { Channel } from "../hosts/channel";
import { FOLDER } from "../storage/values";
import type { FromPython, PageSettings, SessionName, Start, ToPython } from "./messages";
import { labeledAsScript } from "./scripts";

export class Python {
  private worker: Worker | undefined;
  /** Each part of each session's state, as JSON. */
  private readonly parts = new Map<string, string>();
  private readonly changes = new EventTarget();
  /** The requests that have yet to be answered, the oldest first. */
  private readonly waiting: { message: ToPython; done: () => void }[] = [];

  /** `failed` is called if Python does not start, or stops later. */
  constructor(
    private readonly settings: PageSettings,
    private readonly failed: (cause: unknown) => void,
  ) {}

  /** Resolves once it has been answered. With no request, once all earlier ones have. */
  ask(to: SessionName, request: object | null = null): Promise<void> {
    const message: ToPython = { to, request: JSON.stringify(request) };
    return new Promise((done) => {
      this.waiting.push({ message, done });
      if (this.worker) this.worker.postMessage(message);
      else this.start();
    });
  }

  channel(name: SessionName): Channel {
    return {
      get: (part) => this.parts.get(name + part) ?? "null",
      on: (event, listener) => this.changes.addEventListener(name + event, listener),
      off: (event, listener) => this.changes.removeEventListener(name + event, listener),
      send: (request) => void this.ask(name, request),
    };
  }

  /** `copy` is the address of a copy of the worker's script, once the host's has been refused. */
  private start(copy?: string): void {
    const [site, { name, files }] = [location.origin + FOLDER, this.settings];
    try {
      this.worker = new Worker(copy ?? site + files.worker, { type: "module" });
    } catch (cause) {
      this.failed(cause);
      return;
    }
    this.worker.onerror = ({ message }) => {
      // Only a script that has not been loaded gives no message.
      if (message || copy) this.failed(message);
      else labeledAsScript(site + files.worker).then((made) => this.start(made), this.failed);
    };
    this.worker.onmessage = ({ data }: MessageEvent<FromPython>) => this.receive(data);
    const [pyodide, packages] = [site + files.pyodide, site + files.packages];
    this.worker.postMessage({ page: name, site, pyodide, packages } satisfies Start);
    for (const { message } of this.waiting) this.worker.postMessage(message);
  }

  private receive(message: FromPython): void {
    if (message.is === "failed") this.failed(message.cause);
    else if (message.is === "done") this.waiting.shift()?.done();
    else {
      this.parts.set(`${message.of}_${message.part}`, message.json);
      this.changes.dispatchEvent(new Event(`${message.of}change:_${message.part}`));
    }
  }
}
