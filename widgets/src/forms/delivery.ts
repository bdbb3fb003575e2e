// Hands the teacher a file or a printout, and says truly what became of it.

import type { Delivered, Download } from "../protocol.generated";
import { download, share } from "../storage/files";

const isFramed = top !== self;

/** The share sheet refuses once the tap that asked for the file is some seconds old. */
export async function deliver(file: Download): Promise<Delivered["how"]> {
  const sheet = share(file.name, file.text);
  return (
    sheet?.then<"shared", "held">(
      () => "shared",
      () => "held",
    ) ?? downloaded(file)
  );
}

/** In a home-screen app or a frame, a download may do nothing, and the page is not told. */
export function downloaded({ name, text }: Download): Delivered["how"] {
  download(name, text);
  return isFramed || matchMedia("(display-mode: standalone)").matches ? "unsure" : "saved";
}

/** Chrome on an iPad prints the page round a frame. Its share sheet can print a file. */
export const canPrint = !navigator.userAgent.includes("CriOS");

/** Says whether the print dialog can have opened: a frame with no dialogs ignores it. */
export async function print(page: string): Promise<boolean> {
  document.querySelector(".trash-printing")?.remove();
  const frame = Object.assign(document.createElement("iframe"), { srcdoc: page, tabIndex: -1 });
  frame.className = "trash-printing";
  frame.setAttribute("aria-hidden", "true");
  // Not inside the widget: Lab moves outputs about, and a frame that is moved loads again.
  await new Promise((loaded) => (document.body.appendChild(frame).onload = loaded));
  let hasBegun = !isFramed;
  frame.contentWindow?.addEventListener("beforeprint", () => (hasBegun = true));
  await frame.contentDocument?.fonts.ready;
  frame.contentWindow?.print();
  return hasBegun;
}
