// A running session: in a Jupyter kernel, or in the site's worker.

import type { State } from "../protocol.generated";
import type { Channel } from "./channel";
import type { Host } from "./host";

export function kernel(model: Channel): Host {
  const reader = <Part extends keyof State>(part: Part) => {
    let text: string | undefined;
    let value: Required<State>[Part];
    return () => {
      const now = model.get(`_${part}`);
      if (now !== text) value = JSON.parse((text = now)) as typeof value;
      return value;
    };
  };
  const [scene, problem] = [reader("scene"), reader("problem")];
  return {
    config: reader("config"),
    scene,
    earlier: reader("earlier"),
    send(request) {
      try {
        model.send({ ...request, scene: scene().id });
      } catch {
        // Its kernel has died. No reply comes, and the table says that it is waiting.
      }
    },
    watch(replied, signal) {
      const listeners = {
        "change:_scene": () => replied(),
        "change:_problem": () => replied(problem()?.text),
      };
      for (const [event, listener] of Object.entries(listeners)) {
        model.on(event, listener);
        signal.addEventListener("abort", () => model.off(event, listener));
      }
    },
  };
}
