// The front end of TabEntries: the tab stores what its fields hold, and gives it back on a reload.

import type { RenderProps } from "@anywidget/types";

import { Patience } from "../hosts/patience";
import { isInEditor } from "../storage/address";
import { nameOnPage, PAGE, readValue, writeValue } from "../storage/values";
import { noAnswer, type Worded } from "./words";

type Traits = Worded & {
  _name: string;
  _notebook: string;
  _fields: Record<string, { model: string; choices: unknown[] | null }>;
};
type Field = { value: unknown; index: number };

async function render({ model, el, signal }: RenderProps<Traits>): Promise<void> {
  // Lab's address names whichever of its notebooks is in front.
  const page = isInEditor() ? `lab:${model.get("_notebook")}` : `${PAGE}:form`;
  const name = nameOnPage(`${page}:${model.get("_name")}`, signal);
  const news = el.appendChild(Object.assign(document.createElement("p"), { role: "alert" }));
  news.className = "trash-no-answer";
  const fields = await Promise.all(
    Object.entries(model.get("_fields")).map(async ([id, { model: its, choices }]) => {
      return { id, choices, field: await model.widget_manager.get_model<Field>(its) };
    }),
  );
  const patience = new Patience(() => (news.textContent = noAnswer(model)), signal);

  const changed = () => {
    const values = fields.map(({ id, choices, field }) => [
      id,
      choices ? choices[field.get("index")] : field.get("value"),
    ]);
    writeValue("tab", name, Object.fromEntries(values));
    patience.start();
    model.send({});
  };
  for (const { field } of fields) {
    field.on("change", changed);
    signal.addEventListener("abort", () => field.off("change", changed));
  }
  model.on("msg:custom", () => {
    patience.stop();
    news.textContent = "";
  });
  const entries = readValue("tab", name) ?? {};
  // A page that a link has opened starts afresh, and a reload of it must too.
  writeValue("tab", name, entries);
  model.send({ entries });
}

export default { render };
