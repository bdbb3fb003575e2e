// An exported page: its host is a recording, in which every scene is ready.

import type { Config, Recording, Scene } from "../protocol.generated";
import type { Host } from "./host";

/** `packed` is a recording as JSON, gzipped, in base64. */
export async function recorded(packed: string): Promise<Host> {
  const bytes = new Blob([Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0))]);
  const unpacked = new Response(bytes.stream().pipeThrough(new DecompressionStream("gzip")));
  const { configs, scenes, earlier, ...first } = (await unpacked.json()) as Recording;
  let { language } = first;
  let scene = scenes[language]?.[0] as Scene;
  let [chapter, game] = [0, scene.game];
  let reply: () => void;

  const show = (opens: (scene: Scene) => number | null) => {
    const wanted = scenes[language]?.[chapter] ?? scene;
    scene = { ...wanted, game, opens_at: opens(wanted) };
    queueMicrotask(reply);
  };
  return {
    config: () => configs[language] as Config,
    scene: () => scene,
    earlier: () => earlier,
    send(request) {
      if (request.do === "language") {
        language = request.language;
        show(() => null);
      } else if (request.do === "chapter" || request.do === "restore") {
        const atEnd = "at" in request && request.at === "end";
        chapter = request.chapter;
        if (request.do === "restore") game = request.game;
        show(({ frames }) => (atEnd ? frames.length - 1 : 0));
      }
    },
    watch: (replied) => (reply = replied),
  };
}
