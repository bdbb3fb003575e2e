// A page with no Python: its host is a recording, in which every scene is ready.

import type { OneRecording, Scene } from "../protocol.generated";
import type { Host } from "./host";

/** A sandboxed frame may fetch nothing, but may run a script. site/pages.py writes this one. */
async function saidBy(src: string): Promise<string> {
  const script = Object.assign(document.createElement("script"), { src });
  await new Promise((onload, onerror) =>
    document.head.append(Object.assign(script, { onload, onerror })),
  );
  script.remove();
  return script.dataset.packed ?? "";
}

/** `sources` has each language's recording, gzipped: its address on a site, or else it in base64. */
export async function recorded(sources: Record<string, string>, language: string): Promise<Host> {
  const load = async (source = "") => {
    const packed = source.startsWith("files/") ? await saidBy(source) : source;
    const file = new Blob([Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0))]);
    const unpacked = file.stream().pipeThrough(new DecompressionStream("gzip"));
    return (await new Response(unpacked).json()) as OneRecording;
  };
  let recording = await load(sources[language]);
  let scene = recording.scenes[0] as Scene;
  let [chapter, game] = [0, scene.game];
  let reply: () => void;

  const show = (opens: (scene: Scene) => number | null) => {
    const wanted = recording.scenes[chapter] ?? scene;
    scene = { ...wanted, game, opens_at: opens(wanted) };
    queueMicrotask(reply);
  };
  return {
    config: () => recording.config,
    scene: () => scene,
    earlier: () => recording.earlier,
    send(request) {
      if (request.do === "language") {
        const asked = (language = request.language);
        // With no network and no cache, it stays in the language that it has.
        void load(sources[asked])
          .catch(() => recording)
          .then((loaded) => {
            if (asked !== language) return;
            recording = loaded;
            show(() => null);
          });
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
