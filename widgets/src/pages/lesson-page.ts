// A lesson's page under Voilà. Its kernel ends when the page does.

import "./old-safari";
import "./open-folds";
import "./lesson-page.css";
import { goHome } from "./class-links";
import { followAddress, sayIn } from "./language";

followAddress();

addEventListener("DOMContentLoaded", () => {
  const cells = document.getElementById("rendered_cells") as HTMLElement;
  cells.setAttribute("role", "main");
  // A notebook's prose is not translated. Each translated element has its own `lang`.
  cells.lang = "en";
  sayIn();
  const home = cells.querySelector<HTMLAnchorElement>('.trash-masthead a[href$="home.ipynb"]');
  if (home) goHome(home.href);
});

// Voilà ends it on "beforeunload", which an iPad never sends and a download link sends too soon.
addEventListener("beforeunload", (event) => event.stopImmediatePropagation());

addEventListener("pagehide", () => {
  // Until the server has sent this element, it ends the kernel itself.
  if (!document.getElementById("page-ends-kernel")) return;
  const settings = document.getElementById("jupyter-config-data") as HTMLElement;
  const { baseUrl, kernelId } = JSON.parse(settings.textContent) as Record<
    "baseUrl" | "kernelId",
    string
  >;
  const _xsrf = /\b_xsrf=([^;]*)/.exec(document.cookie)?.[1] ?? "";
  navigator.sendBeacon(`${baseUrl}voila/api/shutdown/${kernelId}`, new URLSearchParams({ _xsrf }));
});

// The Back button can bring a page out of the browser's memory, after its kernel has ended.
addEventListener("pageshow", (event) => {
  if (event.persisted) location.reload();
});
