// The front end of ActionButton. Its bundle brings the style sheet of every form.

import type { RenderProps } from "@anywidget/types";

import { saveFile } from "../storage/files";
import { noAnswer, type Worded } from "./words";
import "./forms.css";
import "./teacher.css";
import "./chance.css";
import "./groups.css";

/** A reply reaches every view, so each names the press that it answers. */
type Reply = { press: string } & (
  | { is: "caught_up" | "done" }
  | { is: "problem"; problem: string }
  | { is: "download"; name: string; text: string }
  | { is: "printout"; page: string }
);

const PATIENCE = { catch_up: 10_000, work: 60_000 };

function printingFrame(page: string): HTMLIFrameElement {
  const frame = Object.assign(document.createElement("iframe"), { srcdoc: page, tabIndex: -1 });
  frame.className = "trash-printing";
  frame.setAttribute("aria-hidden", "true");
  frame.onload = async () => {
    await frame.contentDocument?.fonts.ready;
    frame.contentWindow?.print();
  };
  // Not inside the widget: Lab moves outputs about, and a frame that is moved loads again.
  return document.body.appendChild(frame);
}

function render({ model, el }: RenderProps<Worded & { description: string }>): () => void {
  const button = Object.assign(document.createElement("button"), { type: "button" });
  const news = document.createElement("p");
  let press = "";
  let timer: number | undefined;
  let frame: HTMLIFrameElement | undefined;

  const label = () => {
    button.textContent = model.get("description");
    // It was in the language that the form has just left.
    news.textContent = "";
  };
  const show = (waiting: boolean, words = "", role = "alert") => {
    clearTimeout(timer);
    // Unlike `disabled`, this keeps the keyboard's focus.
    button.setAttribute("aria-disabled", String(waiting));
    news.setAttribute("role", role);
    news.textContent = words;
  };
  const ask = (request: keyof typeof PATIENCE) => {
    show(true);
    timer = setTimeout(() => show(false, noAnswer(model)), PATIENCE[request]);
    model.send({ do: request, press });
  };

  button.onclick = (click) => {
    if (click.detail > 1 || button.getAttribute("aria-disabled") === "true") return;
    press = String(Math.random());
    // ipywidgets holds back a field's last keystrokes until the kernel has read the earlier ones.
    // After one round trip they have been sent, and the action sees all that was typed.
    ask("catch_up");
  };

  const receive = (reply: Reply) => {
    if (reply.press !== press) return;
    show(false, reply.is === "problem" ? reply.problem : "");
    if (reply.is === "caught_up") {
      ask("work");
    } else if (reply.is === "download") {
      saveFile(reply.name, reply.text);
      const saved = model.get("_words").saved.replace("{file}", () => reply.name);
      show(false, saved, "status");
    } else if (reply.is === "printout") {
      frame?.remove();
      frame = printingFrame(reply.page);
    }
  };

  // Another button may well mend what this one refused.
  const pressed = ({ target }: Event) => {
    const other = (target as Element).closest(".trash-action button");
    const isInForm = other !== null && el.closest(".trash-form")?.contains(other);
    if (isInForm && other !== button && news.matches("[role=alert]")) news.textContent = "";
  };

  const entered = ({ key, target, isComposing, repeat }: KeyboardEvent) => {
    const field = el.previousElementSibling?.querySelector("input[type=text]");
    if (key === "Enter" && target === field && !isComposing && !repeat) button.click();
  };

  label();
  document.addEventListener("keydown", entered, true);
  document.addEventListener("click", pressed);
  model.on("change:description", label);
  model.on("msg:custom", receive);
  el.classList.add("trash-action");
  el.append(button, news);
  return () => {
    clearTimeout(timer);
    frame?.remove();
    document.removeEventListener("keydown", entered, true);
    document.removeEventListener("click", pressed);
    model.off("change:description", label);
    model.off("msg:custom", receive);
  };
}

export default { render };
