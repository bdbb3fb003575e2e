// A view's line to its host: it notices a reply that is late, and keeps a server from idling.

import type { Host } from "../hosts/host";
import type { Request } from "../protocol.generated";

const PATIENCE = 5000;
const MINUTE = 60_000;

export class Connection {
  /** A dead kernel and a busy one look alike from here. */
  isLate = false;
  #timer: number | undefined;
  #sentAt = Date.now();

  constructor(
    private readonly host: Host,
    root: HTMLElement,
    private readonly changed: () => void,
    signal: AbortSignal,
  ) {
    // Binder ends a server that hears nothing for ten minutes, and stepping tells it nothing. So
    // a table in use says that it is, at most once a minute. One that is left alone is silent.
    const used = () => {
      if (Math.abs(Date.now() - this.#sentAt) < MINUTE) return;
      this.#sentAt = Date.now();
      host.send({ do: "here" });
    };
    for (const event of ["pointerdown", "click", "keydown", "input"]) {
      root.addEventListener(event, used, { signal, capture: true });
    }
    signal.addEventListener("abort", () => this.replied());
  }

  get isWaiting(): boolean {
    return this.#timer !== undefined;
  }

  send(request: Request): void {
    this.#sentAt = Date.now();
    this.#timer ??= setTimeout(() => {
      this.isLate = true;
      this.changed();
    }, PATIENCE);
    this.host.send(request);
  }

  replied(): void {
    clearTimeout(this.#timer);
    [this.#timer, this.isLate] = [undefined, false];
  }
}
