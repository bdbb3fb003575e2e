// One table on one page: it joins a viewer to the DOM, the keys and the clock.

import { render } from "lit-html";

import { FullScreen } from "./full-screen";
import { listenToKeys } from "./keys";
import { moveCard } from "./motion";
import { readingTime } from "./pace";
import { room } from "./parts/room";
import type { Host, Kit } from "./scene";
import { Viewer } from "./viewer";

let views = 0;

export class View {
  /** Starts each id in this view, since several tables may share a page. */
  readonly prefix = `tt${(views += 1)}-${Math.random().toString(36).slice(2, 7)}-`;
  readonly root = document.createElement("div");
  readonly viewer: Viewer;
  readonly fullScreen: FullScreen;
  menuOpen = false;
  autoPlay = false;
  private readonly closing = new AbortController();
  private timer: number | undefined;
  private shown = 0;
  private moving: Animation[] = [];

  constructor(
    parent: HTMLElement,
    private readonly host: Host,
  ) {
    const { root } = this;
    const { signal } = this.closing;
    this.viewer = new Viewer(host.scene(), host.kit().switches, (request) =>
      host.send({ ...request, scene: this.viewer.scene.id }),
    );
    this.fullScreen = new FullScreen(root, () => this.draw(), signal);
    root.className = "trash-table";
    root.tabIndex = -1;
    listenToKeys(this, signal);
    root.addEventListener("click", (event) => this.restFocus(event), { signal });
    host.watch(() => this.act(() => this.viewer.open(host.scene())), signal);
    parent.append(root);
    this.draw();
  }

  get kit(): Kit {
    return this.host.kit();
  }

  label(name: string): string {
    return this.kit.labels[name] ?? name;
  }

  /** Makes a change, and shows it. */
  act(change: () => unknown): void {
    change();
    this.draw();
  }

  back(): void {
    this.autoPlay = false;
    this.viewer.back();
  }

  close(): void {
    this.closing.abort();
    clearTimeout(this.timer);
    this.root.remove();
  }

  private draw(): void {
    const { viewer } = this;
    this.autoPlay &&= viewer.canGoOn;
    render(room(this), this.root);
    if (this.shown !== viewer.showing) {
      // One thing moves at a time.
      for (const animation of this.moving) animation.cancel();
      this.moving = moveCard(this.root, viewer.motion);
    }
    this.shown = viewer.showing;
    clearTimeout(this.timer);
    if (this.autoPlay) {
      this.timer = setTimeout(() => this.act(() => viewer.next()), readingTime(viewer.line));
    }
  }

  /** After a click the space bar should step, not press the same button again. */
  private restFocus(event: MouseEvent): void {
    const byKeyboard = event.detail === 0;
    if (byKeyboard || (event.target as Element).closest("select, input")) return;
    this.root.focus({ preventScroll: true });
  }
}
