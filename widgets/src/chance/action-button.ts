// The front end of ActionButton. Its bundle brings the style sheet of the chance lessons.

import type { RenderProps } from "@anywidget/types";

import "../page-theme.css";
import "../forms/form.css";
import "./chance.css";
import { noAnswer, type Worded } from "./words";

/** A reply reaches every view, so each names the press that it answers. */
type Reply = { press: string; is: "caught_up" | "done"; problem?: string };

const PATIENCE = { catch_up: 10_000, work: 60_000 };

function render({ model, el, signal }: RenderProps<Worded & { description: string }>): void {
  const button = Object.assign(document.createElement("button"), { type: "button" });
  const news = Object.assign(document.createElement("p"), { role: "alert" });
  let press = "";
  let timer: number | undefined;

  const show = (waiting: boolean, words = "") => {
    clearTimeout(timer);
    // Unlike `disabled`, this keeps the keyboard's focus.
    button.ariaDisabled = String(waiting);
    news.textContent = words;
  };
  const ask = (request: keyof typeof PATIENCE) => {
    show(true);
    timer = setTimeout(() => show(false, noAnswer(model)), PATIENCE[request]);
    model.send({ do: request, press });
  };
  const receive = (reply: Reply) => {
    if (reply.press !== press) return;
    if (reply.is === "caught_up") ask("work");
    else show(false, reply.problem);
  };

  button.onclick = (click) => {
    if (click.detail > 1 || button.ariaDisabled === "true") return;
    press = String(Math.random());
    // ipywidgets holds back a field's last keystrokes until the kernel has read the earlier ones.
    // After one round trip they have been sent, and the action sees all that was typed.
    ask("catch_up");
  };
  const label = () => (button.textContent = model.get("description"));
  label();
  button.className = "trash-button";
  el.classList.add("trash-action");
  el.append(button, news);
  model.on("msg:custom", receive);
  model.on("change:description", label);
  signal.addEventListener("abort", () => clearTimeout(timer));
}

export default { render };
