// A form on the site. It is a bundle apart, so that no page's first card waits for it.

import { formHost } from "../forms/host";
import "../forms/styles.css";
import { FormView } from "../forms/view";
import type { Channel } from "../hosts/channel";
import type { FormRequest } from "../protocol.generated";
import { pageLanguage } from "../storage/language";
import type { FormRecording } from "./messages";

/** Its recording stands in for Python, and its requests are held until one `needsPython`. */
export function showForm(
  place: HTMLElement,
  channel: Channel,
  needsPython: (request: FormRequest) => boolean,
): void {
  const recording = JSON.parse(place.dataset.recording ?? "") as FormRecording;
  const recorded = () => recording[pageLanguage(Object.keys(recording))] as FormRecording[string];
  const held: FormRequest[] = [];
  let isNeeded = false;
  const send = (request: FormRequest) => {
    held.push(request);
    isNeeded = needsPython(request) || isNeeded;
    if (isNeeded) for (const one of held.splice(0)) channel.send(one);
  };
  const host = formHost(channel, recorded().config, send, () => recorded().scene);
  new FormView(place, host, new AbortController().signal);
}
