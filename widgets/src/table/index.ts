// The anywidget entry: a view whose host is the kernel. In an exported page it starts by itself.

import type { Channel } from "../hosts/channel";
import { kernel } from "../hosts/kernel";
import { recorded } from "../hosts/recording";
import "./styles/index.css";
import { View } from "./view";

const page = document.getElementById("trash-recording");
if (page) {
  // Its words say why there is no table, for wherever this script does not run.
  page.replaceChildren();
  const sources = JSON.parse(page.dataset.recording ?? "") as Record<string, string>;
  void recorded(sources, document.documentElement.lang).then((host) => new View(page, host));
}

export default {
  render({ model, el }: { model: Channel; el: HTMLElement }): () => void {
    const view = new View(el, kernel(model));
    return () => view.close();
  },
};
