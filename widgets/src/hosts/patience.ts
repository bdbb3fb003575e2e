const LONGEST_WAIT = 5000;

/** Notices a reply that is late. A dead kernel and a busy one look alike from here. */
export class Patience {
  isLate = false;
  #timer: number | undefined;

  constructor(
    private readonly ranOut: () => void,
    signal: AbortSignal,
  ) {
    signal.addEventListener("abort", () => this.stop());
  }

  get isWaiting(): boolean {
    return this.#timer !== undefined;
  }

  /** It counts from the first request that is still unanswered. */
  start(): void {
    this.#timer ??= setTimeout(() => {
      this.isLate = true;
      this.ranOut();
    }, LONGEST_WAIT);
  }

  stop(): void {
    clearTimeout(this.#timer);
    [this.#timer, this.isLate] = [undefined, false];
  }
}
