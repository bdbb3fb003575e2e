// The anywidget entry: a form whose host is the kernel.

import type { Channel } from "../hosts/channel";
import "../page-theme.css";
import type { FormConfig, FormRequest } from "../protocol.generated";
import { formHost } from "./host";
import "./styles.css";
import { FormView } from "./view";

/** A server drops a message of over 10 MB, and a year of a class's tries is more. */
const PIECE = 1_000_000;

export default {
  render({ model, el, signal }: { model: Channel; el: HTMLElement; signal: AbortSignal }): void {
    const send = (request: FormRequest) => {
      const text = JSON.stringify(request);
      for (let at = 0; at < text.length; at += PIECE) {
        model.send({ at, text: text.slice(at, at + PIECE), is_last: at + PIECE >= text.length });
      }
    };
    const config = JSON.parse(model.get("_config")) as FormConfig;
    new FormView(el, formHost(model, config, send), signal, true);
  },
};
