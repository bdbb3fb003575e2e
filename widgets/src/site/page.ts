// Every page of the static site. export/page.html has the parts that this looks for.

import { recorded } from "../hosts/recording";
import { kernel } from "../hosts/kernel";
import { WorkerHost } from "../hosts/worker";
import "../pages/class-links";
import { followAddress, sayIn } from "../pages/language";
import "../pages/open-folds";
import { FOLDER } from "../storage/values";
import "../table/styles/index.css";
import { View } from "../table/view";
import type * as forms from "./forms";
import type { PageSettings } from "./messages";
import { keepOffline, takeNewBuild } from "./offline";
import { Python } from "./python";
import "./site.css";

const part = (name: string) => document.getElementById(`site-${name}`);
const settings = JSON.parse(document.body.dataset.site ?? "") as PageSettings;
const [waiting, trouble] = [part("waiting"), part("trouble")] as [HTMLElement, HTMLElement];
const python = new Python(settings, failed);

function failed(cause: unknown): void {
  console.error(cause);
  waiting.remove();
  trouble.hidden = false;
  // Its taps would go unanswered.
  part("live")?.setAttribute("hidden", "");
  trouble.scrollIntoView();
}

/** The notice is small until a tap waits for Python too. */
function awaitPython(): void {
  waiting.classList.toggle("site-awaited", !waiting.hidden);
}

async function whileWaiting(work: Promise<unknown>): Promise<void> {
  waiting.hidden = false;
  await work.catch(failed);
  waiting.hidden = true;
}

async function showForms(): Promise<void> {
  const [form, share, site] = [part("form"), part("share"), location.origin + FOLDER];
  const styles = Object.assign(document.createElement("link"), { rel: "stylesheet" });
  styles.href = site + settings.files.form_styles;
  const styled = new Promise((go) => (document.head.appendChild(styles).onload = go));
  const { showForm } = (await import(site + settings.files.forms)) as typeof forms;
  await styled;
  if (form) {
    showForm(form, python.channel("form"), ({ event }) => {
      if (event.do === "press") awaitPython();
      return true;
    });
  }
  if (!share) return;
  // Only an open Share needs Python, which a lesson otherwise never starts.
  showForm(share, python.channel("share"), ({ entries }) => {
    const opens = entries["share.open"] === "yes";
    if (opens && waiting.hidden) void whileWaiting(python.ask("share"));
    return opens;
  });
}

async function showPage(): Promise<void> {
  const [table, live] = [part("table"), part("live")];
  // Python starts while the recording is being drawn.
  if (live) void python.ask(table ? "table" : "form");
  const standIn = table && (await recorded(table.dataset.recording ?? ""));
  const host = standIn && live ? new WorkerHost(standIn, awaitPython) : null;
  table?.replaceChildren();
  if (table && standIn) new View(table, host ?? standIn);
  if (!live) return showForms();
  const caughtUp = () => python.ask(table ? "table" : "form");
  // A form's settings reach the table before any tap that was made while Python started.
  const started = showForms().then(caughtUp);
  await whileWaiting(
    started.then(() =>
      host?.handOver({ host: kernel(python.channel("table") as never), caughtUp }),
    ),
  );
}

async function open(): Promise<void> {
  followAddress();
  await takeNewBuild();
  await showPage();

  const offline = part("offline");
  const tell = (news: string) => {
    if (!offline) return;
    Object.assign(offline.dataset, { news, trashWords: offline.dataset[news] });
    sayIn();
  };
  tell("keeping");
  tell((await keepOffline()) ? "ready_offline" : "online_only");
}

void open();
