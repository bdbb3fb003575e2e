// The anywidget entry: a view whose host is the kernel.

import type { AnyModel, RenderProps } from "@anywidget/types";

import type { Host, Kit, Scene } from "./scene";
import "./styles/index.css";
import { View } from "./view";

interface Traits {
  _kit: string;
  _scene: string;
}

function kernel(model: AnyModel<Traits>): Host {
  return {
    kit: parsedOnce(() => model.get("_kit")) as () => Kit,
    scene: parsedOnce(() => model.get("_scene")) as () => Scene,
    send: (request) => model.send(request),
    watch(changed, signal) {
      model.on("change:_scene", changed);
      signal.addEventListener("abort", () => model.off("change:_scene", changed));
    },
  };
}

function parsedOnce(read: () => string): () => unknown {
  let text: string | undefined;
  let value: unknown;
  return () => {
    if (text !== read()) value = JSON.parse((text = read()));
    return value;
  };
}

export default {
  render({ model, el }: RenderProps<Traits>): () => void {
    const view = new View(el, kernel(model));
    return () => view.close();
  },
};
