// Finds the QR codes in a picture. It is a bundle apart, loaded only when a camera is wanted.

import { prepareZXingModule, readBarcodes } from "zxing-wasm/reader";
import wasm from "zxing-wasm/reader/zxing_reader.wasm";

// esbuild gives the file's bytes. Left to itself, the library would fetch them from a CDN.
prepareZXingModule({
  overrides: { wasmBinary: (wasm as unknown as Uint8Array<ArrayBuffer>).buffer },
});

export async function codesIn(picture: ImageData): Promise<Uint8Array[]> {
  const found = await readBarcodes(picture, {
    formats: ["QRCode"],
    tryInvert: false,
    maxNumberOfSymbols: 2,
  });
  return found.map(({ bytes }) => bytes);
}
