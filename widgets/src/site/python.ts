// The page's side of its Python worker, which the first request starts.

import type { Channel } from "../hosts/channel";
import { FOLDER } from "../storage/values";
import type { FromPython, PageSettings, SessionName, Start, ToPython } from "./messages";

export class Python {
  private worker: Worker | undefined;
  /** Each part of each session's state, as JSON. */
  private readonly parts = new Map<string, string>();
  private readonly changes = new EventTarget();
  /** One for each request that has yet to be answered, the oldest first. */
  private readonly waiting: (() => void)[] = [];

  /** `failed` is called if Python does not start, or stops later. */
  constructor(
    private readonly settings: PageSettings,
    private readonly failed: (cause: unknown) => void,
  ) {}

  /** Resolves once it has been answered. With no request, once all earlier ones have. */
  ask(to: SessionName, request: object | null = null): Promise<void> {
    const message: ToPython = { to, request: JSON.stringify(request) };
    (this.worker ??= this.start()).postMessage(message);
    return new Promise((done) => this.waiting.push(done));
  }

  channel(name: SessionName): Channel {
    return {
      get: (part) => this.parts.get(name + part) ?? "null",
      on: (event, listener) => this.changes.addEventListener(name + event, listener),
      off: (event, listener) => this.changes.removeEventListener(name + event, listener),
      send: (request) => void this.ask(name, request),
    };
  }

  private start(): Worker {
    const [site, { name, files }] = [location.origin + FOLDER, this.settings];
    const worker = new Worker(site + files.worker, { type: "module" });
    worker.onerror = (event) => this.failed(event.message);
    worker.onmessage = ({ data }: MessageEvent<FromPython>) => this.receive(data);
    const [pyodide, packages] = [site + files.pyodide, site + files.packages];
    worker.postMessage({ page: name, site, pyodide, packages } satisfies Start);
    return worker;
  }

  private receive(message: FromPython): void {
    if (message.is === "failed") this.failed(message.cause);
    else if (message.is === "done") this.waiting.shift()?.();
    else {
      this.parts.set(`${message.of}_${message.part}`, message.json);
      this.changes.dispatchEvent(new Event(`${message.of}change:_${message.part}`));
    }
  }
}
