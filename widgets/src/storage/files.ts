// Text to a file, and a file to the kernel. Saving needs no kernel.

/** One byte over the format's limit, which is enough for the kernel to refuse the file. */
const MOST_BYTES = 2_000_001;

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Opens the share sheet, if the device has one that can save a file. Rejects if it is dismissed. */
export function share(name: string, text: string): Promise<void> | undefined {
  // A sheet takes only well-known kinds of file, and a game opens under any name.
  const known = /\.(csv|html|txt)$/.exec(name)?.[1];
  const type = `text/${known?.replace("txt", "plain") ?? "plain"}`;
  const files = [new File([text], known ? name : `${name}.txt`, { type })];
  // An iPad calls itself a Mac.
  const isComputer = (navigator.maxTouchPoints ? /Windows/ : /Windows|Mac/).test(
    navigator.userAgent,
  );
  const hasSheet = !isComputer && (navigator as Partial<Navigator>).canShare?.({ files });
  return hasSheet ? navigator.share({ files }) : undefined;
}

/** Straight from a tap. */
export function saveFile(name: string, text: string): void {
  const refused = (why: Error) => why.name === "AbortError" || download(name, text);
  if (!share(name, text)?.catch(refused)) download(name, text);
}

/** Gives the bytes in base64, since it is the kernel that knows the encodings. */
export function chooseFile(read: (base64: string) => void, failed: () => void): void {
  // No `accept`: an iPad grays out every file whose ending it does not know.
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.onchange = () => {
    const file = input.files?.[0];
    if (!file) return;
    const reader = new FileReader();
    reader.onload = () => read((reader.result as string).split(",")[1] ?? "");
    reader.onerror = failed;
    reader.readAsDataURL(file.slice(0, MOST_BYTES));
  };
  input.click();
}
