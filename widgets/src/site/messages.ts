// What a site's page is told by its build, and what passes between the page and its worker.

/** export/page.html writes this into each page. The addresses are relative to the page. */
export interface PageSettings {
  files: Record<"worker" | "widgets" | "styles" | "anywidget" | "pyodide" | "packages", string>;
}

/** The first message. The worker answers each later one, in order, with `done`. */
export interface Start {
  site: string;
  pyodide: string;
  packages: string;
}

/** A cell to run, a widget's message, or neither, which only asks for the `done`. */
export type ToPython = { cell: string } | { comm_id: string; data: unknown } | object;

export interface CommMessage {
  is: "comm_open" | "comm_msg" | "comm_close";
  content: { comm_id: string; data: { state?: Record<string, unknown> } };
  metadata: object;
}

/** A cell's `done` names the widget that it shows. */
export type FromPython =
  CommMessage | { is: "done"; shows?: string } | { is: "failed"; cause: string };
