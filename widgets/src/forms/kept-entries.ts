// The front end of KeptEntries: it reports what the browser has for a form, and keeps what follows.

import type { AnyModel, RenderProps } from "@anywidget/types";

import { changeSettings, isInEditor, settings, SETTINGS_CHANGED } from "../storage/address";
import { readValue, writeValue, nameOnPage } from "../storage/values";
import { languageInAddress } from "../storage/language";

type Traits = {
  _name: string;
  _fields: Record<string, { model: string; choices: unknown[] | null }>;
  _settings: string[];
  _is_restored: boolean;
};
type Field = { value: unknown; index: number };
type Keeping = { device: object | null; address: Record<string, string | null> };

function listen(
  model: Pick<AnyModel, "on" | "off">,
  event: string,
  listener: (message: never) => void,
  signal: AbortSignal,
): void {
  model.on(event, listener as () => void);
  signal.addEventListener("abort", () => model.off(event, listener as () => void));
}

async function keepEntries(model: AnyModel<Traits>, name: string, signal: AbortSignal) {
  const fields = await Promise.all(
    Object.entries(model.get("_fields")).map(async ([id, { model: modelId, choices }]) => {
      const field = await model.widget_manager.get_model<Field>(modelId);
      return {
        id,
        field,
        read: () => (choices ? choices[field.get("index")] : field.get("value")),
      };
    }),
  );
  const save = () => {
    // Until then the fields are blank, and a second reload must still find the first one's entries.
    if (!model.get("_is_restored")) return;
    writeValue("tab", name, Object.fromEntries(fields.map(({ id, read }) => [id, read()])));
  };
  for (const { field } of fields) listen(field, "change", save, signal);
  listen(model, "change:_is_restored", save, signal);
  save();
}

/** As a table does, this falls back on the device's last language. */
function setting(name: string): unknown {
  return name === "language"
    ? (languageInAddress() ?? readValue("device", name))
    : settings().get(name);
}

function render({ model, signal }: RenderProps<Traits>): void {
  const name = `form:${model.get("_name")}`;
  const inTab = nameOnPage(`${location.pathname.split("/").pop()}:${name}`, signal);
  const address = () =>
    Object.fromEntries(model.get("_settings").map((one) => [one, setting(one)]));
  // Lab's kernel outlives a reload, and a cell that is run again should give a fresh form.
  const usesTab = !isInEditor();

  const receive = ({ device, address }: Keeping) => {
    if (device) writeValue("device", name, device);
    changeSettings(address);
  };
  listen(model, "msg:custom", receive, signal);
  if (model.get("_settings").length) {
    addEventListener(SETTINGS_CHANGED, () => model.send({ address: address() }), { signal });
  }
  model.send({
    entries: usesTab ? readValue("tab", inTab) : undefined,
    device: readValue("device", name),
    address: address(),
    device_language: readValue("device", "language"),
    address_language: setting("language"),
  });
  if (usesTab) void keepEntries(model, inTab, signal);
}

export default { render };
