// The notices of the packages that went into a bundle.

import { readdirSync, readFileSync } from "node:fs";

/** `inputs` are the paths that esbuild read. Packages with the same notice share one copy of it. */
export function licenses(inputs) {
  const folders = inputs.map(
    (path) => /^(node_modules.*\/)?node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0],
  );
  const holders = new Map();
  for (const folder of [...new Set(folders.filter(Boolean))].sort()) {
    const about = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
    const text = notice(folder, about);
    holders.set(text, new Set([...(holders.get(text) ?? []), about.name]));
  }
  return [...holders].map(([text, names]) => `${[...names].join("\n")}\n\n${text}\n`).join("\n\n");
}

function notice(folder, { name }) {
  const file = readdirSync(folder).find((one) => /^licen[cs]e/i.test(one));
  if (file) return readFileSync(`${folder}/${file}`, "utf8").replaceAll("\r", "").trim();
  throw new Error(`${name} has no license file.`);
}
