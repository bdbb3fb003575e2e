// What a site's page is told by its build, and what passes between the page and its worker.

import type { FormConfig, FormScene } from "../protocol.generated";

/** export/page.html writes this into each page. The addresses are relative to the page. */
export interface PageSettings {
  name: string;
  files: Record<
    | "worker"
    | "forms"
    | "form_styles"
    | "tablet"
    | "tablet_styles"
    | "reader"
    | "pyodide"
    | "packages",
    string
  >;
}

/** How a form looks before Python has started, by language. */
export type FormRecording = Record<string, { config: FormConfig; scene: FormScene }>;

export type SessionName = "table" | "form" | "share";

/** The first message. */
export interface Start {
  page: string;
  site: string;
  pyodide: string;
  packages: string;
}

/** The worker answers each, in order, with the parts that have changed and then `done`. */
export interface ToPython {
  to: SessionName;
  request: string;
}

export type FromPython =
  | { is: "part"; of: SessionName; part: string; json: string }
  | { is: "done" }
  | { is: "failed"; cause: string };
