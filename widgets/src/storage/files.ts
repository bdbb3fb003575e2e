// Text to a file or to the printer, and a file to the kernel.

/** One byte over the format's limit, which is enough for the kernel to refuse the file. */
const MOST_BYTES = 2_000_001;

export function saveFile(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function printPage(page: string): void {
  document.querySelector(".trash-printing")?.remove();
  const frame = Object.assign(document.createElement("iframe"), { srcdoc: page, tabIndex: -1 });
  frame.className = "trash-printing";
  frame.setAttribute("aria-hidden", "true");
  frame.onload = async () => {
    await frame.contentDocument?.fonts.ready;
    frame.contentWindow?.print();
  };
  // Not inside the widget: Lab moves outputs about, and a frame that is moved loads again.
  document.body.append(frame);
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
