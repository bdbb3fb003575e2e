// Every page of the static site. export/page.html has the parts that this looks for.

import { recorded } from "../hosts/recording";
import { kernel } from "../hosts/kernel";
import { WorkerHost } from "../hosts/worker";
import { goHome } from "../pages/class-links";
import { followAddress, sayIn } from "../pages/language";
import "../pages/open-folds";
import type { FormRequest } from "../protocol.generated";
import { settings as addressSettings } from "../storage/address";
import { carriedLanguage } from "../storage/children";
import { pageLanguage } from "../storage/language";
import { FOLDER } from "../storage/values";
import "../table/styles/index.css";
import { View } from "../table/view";
import type * as tablet from "../tablet";
import type * as forms from "./forms";
import type { PageSettings } from "./messages";
import { keepOffline, type News, takeNewBuild } from "./offline";
import { Python } from "./python";
import { importScript } from "./scripts";
import "./site.css";

/** Milliseconds until Python is given up for lost. It is still welcome after that. */
const PATIENCE = 120_000;

const part = (name: string) => document.getElementById(`site-${name}`);
const settings = JSON.parse(document.body.dataset.site ?? "") as PageSettings;
const [waiting, trouble] = [part("waiting"), part("trouble")] as [HTMLElement, HTMLElement];
const noTable = part("no-table") as HTMLElement;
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
  // A download can stall, and a browser can end a worker, with no error.
  const overdue = setTimeout(() => {
    [waiting.hidden, trouble.hidden] = [true, false];
    trouble.scrollIntoView();
  }, PATIENCE);
  await work.then(() => (trouble.hidden = waiting.isConnected), failed);
  clearTimeout(overdue);
  waiting.hidden = true;
}

/** A bundle apart, with its styles. */
async function load(
  name: "forms" | "tablet",
  sheet: "form_styles" | "tablet_styles",
): Promise<unknown> {
  const site = location.origin + FOLDER;
  const styles = Object.assign(document.createElement("link"), { rel: "stylesheet" });
  styles.href = site + settings.files[sheet];
  const styled = new Promise((onload, onerror) => Object.assign(styles, { onload, onerror }));
  document.head.append(styles);
  return (await Promise.all([importScript(site + settings.files[name]), styled]))[0];
}

async function showTablet(place: HTMLElement): Promise<void> {
  const { Tablet } = (await load("tablet", "tablet_styles")) as typeof tablet;
  new Tablet(place, JSON.parse(place.dataset.settings ?? "") as never);
}

async function showForms(tableIsReady?: Promise<unknown>): Promise<void> {
  const [form, share] = [part("form"), part("share")];
  const script = await load("forms", "form_styles");
  const { showForm } = script as typeof forms;
  if (form) {
    // The form's settings come before the table's early taps, and its presses after them.
    const channel = python.channel("form");
    const send = (request: object) => {
      if ((request as FormRequest).event.do === "load") channel.send(request);
      else void tableIsReady?.then(() => channel.send(request));
    };
    showForm(form, { ...channel, send }, ({ event }) => {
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
  const sources = JSON.parse(table?.dataset.recording ?? "{}") as Record<string, string>;
  const language = carriedLanguage() ?? pageLanguage(Object.keys(sources));
  const standIn = table && (await recorded(sources, language in sources ? language : "en"));
  const host = standIn && live ? new WorkerHost(standIn, awaitPython) : null;
  if (getComputedStyle(noTable).textAlign !== "center") throw new Error("The styles did not load.");
  table?.replaceChildren();
  if (table && standIn) new View(table, host ?? standIn);
  const strip = part("tablet");
  if (strip) return showTablet(strip);
  // A lesson is whole without its Share.
  if (!live) return showForms().catch(console.error);
  const caughtUp = () => python.ask(table ? "table" : "form");
  let ready: (value?: unknown) => void = () => undefined;
  await whileWaiting(
    showForms(new Promise((go) => (ready = go)))
      .then(caughtUp)
      .then(() => host?.handOver({ host: kernel(python.channel("table")), caughtUp })),
  );
  ready();
}

/** A browser gives a frame inside another site a storage of its own. */
function warnIfFramed(): void {
  const keepsTries = settings.name === "practice" || addressSettings().has("class");
  // Only a frame of the top page's own origin can see its document.
  try {
    if (top?.document) return;
  } catch {
    part("framed")?.toggleAttribute("hidden", !keepsTries);
  }
}

function tellOffline(news: News): void {
  const offline = part("offline");
  if (!offline || offline.dataset.news === news) return;
  Object.assign(offline.dataset, { news, trashWords: offline.dataset[news] });
  sayIn();
}

async function open(): Promise<void> {
  // Without this mark, a script in export/page.html says that the table did not load.
  document.body.dataset.running = "";
  noTable.hidden = true;
  try {
    if (settings.name === "start" && goHome("home.html")) return;
    followAddress();
    warnIfFramed();
    await takeNewBuild();
    await showPage();
  } catch (cause) {
    console.error(cause);
    noTable.hidden = false;
  }
  await keepOffline(tellOffline);
}

void open();
