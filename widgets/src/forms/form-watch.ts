// The front end of FormWatch, which does for a form what its kernel cannot.

import type { AnyModel, RenderProps } from "@anywidget/types";

import { noAnswer, type Worded } from "./words";

const PATIENCE = 5000;

/** Gives a function that asks the kernel for a sign of life, and says so if none comes. */
function kernelCheck(model: AnyModel<Worded>, news: HTMLElement, signal: AbortSignal): () => void {
  let timer: number | undefined;
  const answered = () => {
    clearTimeout(timer);
    timer = undefined;
    news.textContent = "";
  };
  model.on("msg:custom", answered);
  signal.addEventListener("abort", () => {
    answered();
    model.off("msg:custom", answered);
  });
  return () => {
    // A question that was lost with its connection is asked again, or the notice would never go.
    if (timer !== undefined && !news.textContent) return;
    timer ??= setTimeout(() => (news.textContent = noAnswer(model)), PATIENCE);
    model.send({});
  };
}

/** A poster opens at the foot of its page, once the kernel has made it. */
function showPosterWhenOpen(form: Element, signal: AbortSignal): void {
  const growth = new ResizeObserver(() => {
    const poster = form.querySelector(".trash-poster");
    if (!poster?.clientHeight) return;
    growth.disconnect();
    poster.scrollIntoView({ block: "start" });
  });
  growth.observe(form);
  signal.addEventListener("abort", () => growth.disconnect());
}

/** A toggle button of ipywidgets does not tell a screen reader how it stands. */
function tellFolds(el: HTMLElement, signal: AbortSignal): void {
  const sizes = new ResizeObserver(() => {
    for (const opener of el.closest(".trash-form")?.querySelectorAll(".trash-opener") ?? []) {
      opener.setAttribute("aria-expanded", String(opener.matches(".mod-active")));
    }
  });
  const placed = new ResizeObserver(() => {
    const form = el.closest(".trash-form");
    if (form) sizes.observe(form);
  });
  placed.observe(el);
  signal.addEventListener("abort", () => [placed, sizes].forEach((one) => one.disconnect()));
}

function render({ model, el, signal }: RenderProps<Worded>): void {
  const news = el.appendChild(document.createElement("p"));
  news.setAttribute("role", "alert");
  el.classList.add("trash-no-answer");
  const checkKernel = kernelCheck(model, news, signal);
  tellFolds(el, signal);

  const used = ({ type, target }: Event) => {
    const form = el.closest(".trash-form");
    if (!(target instanceof Element) || !form?.contains(target)) return;
    // An ActionButton waits for its own answer.
    if (type === "input" || target.closest(".jupyter-button")) checkKernel();
    if (target.closest(".trash-opens-poster:not(.mod-active)")) showPosterWhenOpen(form, signal);
  };
  // On the document, since this view is put into its form only after it has been drawn.
  for (const type of ["click", "input"]) {
    document.addEventListener(type, used, { signal, capture: true });
  }
}

export default { render };
