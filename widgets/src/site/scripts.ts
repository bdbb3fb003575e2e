// A browser refuses a module that its host calls plain text, as Python's own server does on some
// Windows laptops. A copy that says what it is runs all the same.

/** Gives the copy's address. */
export async function labeledAsScript(address: string): Promise<string> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} gave ${response.status}.`);
  return URL.createObjectURL(new Blob([await response.blob()], { type: "text/javascript" }));
}

export function importScript(address: string): Promise<unknown> {
  return import(address).catch(
    async () => (await import(await labeledAsScript(address))) as unknown,
  );
}
