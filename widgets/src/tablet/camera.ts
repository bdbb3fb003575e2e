// Reads QR codes through the camera, for as long as its dialog is open. It keeps no picture.

import type { Scanned } from "../protocol.generated";
import type { PageSettings } from "../site/messages";
import { importScript } from "../site/scripts";
import { FOLDER } from "../storage/values";
import { Gatherer } from "./fountain";
import type * as reader from "./reader";

type Trouble = Scanned["trouble"];

/** Resolves once the camera has stopped. `script` is the reader's, where there is no site. */
export async function watch(
  video: HTMLVideoElement,
  script: string,
  found: (code: Uint8Array) => unknown,
): Promise<Trouble> {
  const devices = (navigator as Partial<Navigator>).mediaDevices;
  if (!devices) return "insecure";
  const loading = importScript(readerAddress(script)).catch(() => undefined);
  const stream = await devices
    .getUserMedia({ video: { facingMode: "environment", width: { ideal: 1280 } } })
    .catch((why: unknown) => ((why as Error).name === "NotAllowedError" ? "denied" : "no_camera"));
  if (typeof stream === "string") return stream;
  const stop = () => stream.getTracks().map((track) => track.stop());
  const isWanted = () => video.isConnected && video.closest("dialog")?.open;
  video.closest("dialog")?.addEventListener("close", stop, { once: true });
  try {
    void Object.assign(video, { srcObject: stream, muted: true })
      .play()
      .catch(() => undefined);
    const { codesIn } = (await loading) as typeof reader;
    const canvas = document.createElement("canvas");
    const paper = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
    while (isWanted()) {
      if (!stream.active) return "no_camera";
      const { width, height } = Object.assign(canvas, {
        width: video.videoWidth,
        height: video.videoHeight,
      });
      paper.drawImage(video, 0, 0);
      for (const code of width ? await codesIn(paper.getImageData(0, 0, width, height)) : [])
        await found(code);
      await new Promise((goOn) => setTimeout(goOn, 20));
    }
    return "";
  } catch {
    return "no_reader";
  } finally {
    stop();
  }
}

/** For the Class page, whose dialog is in `root`. It tells of each tablet once. */
export async function scanTablets(
  root: HTMLElement,
  script: string,
  tell: (text: string, trouble: Trouble) => void,
): Promise<void> {
  const [video, ring] = [root.querySelector("video"), root.querySelector<HTMLElement>("video + *")];
  if (!video || !ring) return;
  const gatherer = new Gatherer();
  let last = "";
  const trouble = await watch(video, script, async (code) => {
    const read = gatherer.take(code);
    if (typeof read === "string") {
      if (last !== (last = read)) tell("", read);
      return;
    }
    const percent = Math.floor(100 * read.share);
    ring.style.setProperty("--read", `${percent}%`);
    ring.setAttribute("aria-valuenow", String(percent));
    if (!read.whole) return;
    last = "";
    const unpacked = new Blob([read.whole]).stream().pipeThrough(new DecompressionStream("gzip"));
    tell(await new Response(unpacked).text().catch(() => ""), "");
  });
  if (trouble) tell("", trouble);
}

function readerAddress(script: string): string {
  const { site } = document.body.dataset;
  if (site) return location.origin + FOLDER + (JSON.parse(site) as PageSettings).files.reader;
  return URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
}
