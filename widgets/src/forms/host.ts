// Where a form gets its scenes, and sends its requests.

import type { Channel } from "../hosts/channel";
import type { FormConfig, FormRequest, FormScene } from "../protocol.generated";

export interface FormHost {
  config: FormConfig;
  scene(): FormScene;
  send(request: FormRequest): void;
  watch(replied: () => void, signal: AbortSignal): void;
}

/** `standIn` gives the scene until the session has answered. */
export function formHost(
  channel: Channel,
  config: FormConfig,
  send: FormHost["send"],
  standIn?: () => FormScene,
): FormHost {
  let [json, scene]: [string, FormScene | null] = ["", null];
  return {
    config,
    scene() {
      if (json !== (json = channel.get("_scene"))) scene = JSON.parse(json) as typeof scene;
      // Until it has answered a request, a session does not know the page's language.
      if (scene?.ticket) standIn = undefined;
      return standIn?.() ?? (scene as FormScene);
    },
    send,
    watch(replied, signal) {
      channel.on("change:_scene", replied);
      signal.addEventListener("abort", () => channel.off("change:_scene", replied));
    },
  };
}
