// Pyodide has two small modules that use WebAssembly's garbage collection, which crashes the page
// on iPadOS 18 (WebKit bug 293113). For each it falls back to JavaScript if it does not compile.

/** A function that each of them exports. */
const CRASHING = /trampoline_call|JsvError_Check/;

/** Call it before Pyodide is imported. */
export function avoidWebKitCrash(): void {
  // An iPad calls itself a Mac, and an app may call itself anything. Only WebKit's errors have this.
  if (!("line" in new Error())) return;
  const checked = (bytes: BufferSource) => {
    if (!CRASHING.test(new TextDecoder().decode(bytes))) return bytes;
    throw new WebAssembly.CompileError("This module may crash WebKit.");
  };
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (bytes) => await compile(checked(bytes));
  WebAssembly.Module = new Proxy(Module, {
    construct: (_, [bytes]) => new Module(checked(bytes as BufferSource)),
  });
}
