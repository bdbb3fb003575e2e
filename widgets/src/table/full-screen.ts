/** The browser's full screen, or where that is refused, as on a phone, the whole window. */
export class FullScreen {
  constructor(
    private readonly root: HTMLElement,
    private readonly changed: () => void,
    signal: AbortSignal,
  ) {
    root.addEventListener("fullscreenchange", () => this.#fill(this.#isNative), { signal });
  }

  get isOn(): boolean {
    return this.root.classList.contains("tt-full");
  }

  async flip(): Promise<void> {
    try {
      if (this.isOn) this.leave();
      else await this.root.requestFullscreen();
    } catch {
      this.#fill(true);
    }
  }

  leave(): void {
    if (this.#isNative) void document.exitFullscreen();
    else this.#fill(false);
  }

  get #isNative(): boolean {
    return document.fullscreenElement === this.root;
  }

  #fill(on: boolean): void {
    this.root.classList.toggle("tt-full", on);
    this.changed();
  }
}
