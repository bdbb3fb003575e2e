// Dragging a card somewhere puts it there.

import type { Question } from "../protocol.generated";
import type { Report, Shown } from "./state";
import { aimedAt, WOBBLE } from "./taps";

interface Drag {
  source: string;
  place: HTMLElement;
  /** An empty draw pile has none, and may be drawn from all the same. */
  card: HTMLElement | null;
  start: PointerEvent;
  /** Where its place was then. A notice or a scroll may have moved it. */
  home: DOMRect;
  lifted: boolean;
  question: Question | null;
}

export class Dragging {
  #drag: Drag | null = null;
  /** A card that was let go. It lies there until the table answers. */
  #dropped: Drag | null = null;

  constructor(
    private readonly root: HTMLElement,
    private readonly shown: Shown,
    private readonly report: Report,
    signal: AbortSignal,
  ) {
    root.addEventListener("pointerdown", (event) => this.#press(event), { signal });
    root.addEventListener("pointermove", (event) => this.#move(event), { signal });
    root.addEventListener("pointerup", (event) => this.#letGo(event), { signal });
    const cancel = ({ pointerId }: PointerEvent) =>
      this.#drag?.start.pointerId === pointerId && this.#cancel();
    root.addEventListener("pointercancel", cancel, { signal });
    // Once a tablet is turned, nothing says where the finger is until it moves.
    addEventListener("resize", () => this.#cancel(), { signal });
  }

  /** Puts a dropped card back in its place, and says where it lay. A drag ends with its question. */
  tidy(): DOMRect | undefined {
    if (this.#drag?.question !== this.shown.question) this.#cancel();
    const lay = this.#dropped?.card?.getBoundingClientRect();
    if (this.#dropped) this.#putBack(this.#dropped);
    this.#dropped = null;
    return lay;
  }

  #cancel(): void {
    if (this.#drag) this.#putBack(this.#drag);
    this.#drag = null;
  }

  #press(event: PointerEvent): void {
    const place = (event.target as Element).closest<HTMLElement>("[data-loose]");
    // A palm may lie anywhere, and may land at any time.
    if (!place?.dataset.place || event.button !== 0 || this.#drag?.lifted) return;
    const { question } = this.shown;
    const card = place.querySelector<HTMLElement>(".tt-top");
    this.#drag = {
      source: place.dataset.place,
      place,
      card,
      start: event,
      home: place.getBoundingClientRect(),
      lifted: false,
      question,
    };
  }

  #move(event: PointerEvent): void {
    const drag = this.#drag;
    if (drag?.start.pointerId !== event.pointerId) return;
    const [x, y] = [event.clientX - drag.start.clientX, event.clientY - drag.start.clientY];
    if (!drag.lifted && Math.hypot(x, y) < WOBBLE) return;
    if (!drag.lifted) {
      drag.lifted = true;
      this.root.setPointerCapture(event.pointerId);
      this.root.toggleAttribute("data-dragging", true);
      drag.place.toggleAttribute("data-lifted", true);
    }
    const { card, home } = drag;
    const now = drag.place.getBoundingClientRect();
    if (card) card.style.translate = `${x + home.x - now.x}px ${y + home.y - now.y}px`;
  }

  #letGo(event: PointerEvent): void {
    const drag = this.#drag;
    if (drag?.start.pointerId !== event.pointerId) return;
    if (!drag.lifted) {
      this.#cancel();
      return;
    }
    const over = aimedAt(this.shown, document.elementFromPoint(event.clientX, event.clientY));
    // A card from a pile goes to the hand wherever it is let go, unless that is on its own pile.
    const place = drag.source === "hand" || over === drag.source ? over : drag.source;
    if (over === drag.source || !this.shown.canTap(place)) {
      this.#cancel();
      return;
    }
    [this.#dropped, this.#drag] = [drag, null];
    this.report("put", place);
  }

  #putBack({ place, card }: Drag): void {
    if (card) card.style.translate = "";
    this.root.removeAttribute("data-dragging");
    place.removeAttribute("data-lifted");
  }
}
