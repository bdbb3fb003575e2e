// Every page of the static site. export/page.html has the parts that this looks for.

import { recorded } from "../hosts/recording";
import { WorkerHost } from "../hosts/worker";
import "../pages/class-links";
import { followAddress, sayIn } from "../pages/language";
import "../pages/open-folds";
import "../table/styles/index.css";
import { View } from "../table/view";
import type { PageSettings } from "./messages";
import { keepOffline, takeNewBuild } from "./offline";
import { python } from "./python";
import "./site.css";

const part = (name: string) => document.getElementById(`site-${name}`);
const { files } = JSON.parse(document.body.dataset.site ?? "") as PageSettings;
const [waiting, trouble] = [part("waiting"), part("trouble")] as [HTMLElement, HTMLElement];

function failed(cause: unknown): void {
  console.error(cause);
  waiting.remove();
  trouble.hidden = false;
  // Its taps would go unanswered.
  if (part("table")?.dataset.cell) part("table")?.setAttribute("hidden", "");
  trouble.scrollIntoView();
}

async function whileWaiting(work: () => Promise<void>): Promise<void> {
  waiting.hidden = false;
  await work().catch(failed);
  waiting.hidden = true;
  waiting.classList.remove("site-awaited");
}

async function showTable(place: HTMLElement): Promise<void> {
  const { recording = "", cell } = place.dataset;
  const standIn = await recorded(recording);
  place.replaceChildren();
  if (!cell) {
    new View(place, standIn);
    return;
  }
  const host = new WorkerHost(standIn, () => waiting.classList.add("site-awaited"));
  new View(place, host);
  const widget = document.createElement("div");
  place.after(widget);
  await whileWaiting(async () => {
    const widgets = await python(files, failed);
    await host.handOver(await widgets.showRound(place, cell, widget));
  });
}

async function showForm(place: HTMLElement): Promise<void> {
  await (await python(files, failed)).show(place.dataset.cell ?? "", place);
}

/** Share needs Python, which a lesson otherwise never starts. */
async function share(place: HTMLElement, button: HTMLElement): Promise<void> {
  button.onclick = null;
  await whileWaiting(async () => {
    await showForm(place);
    button.remove();
    const opener = place.querySelector<HTMLElement>(".trash-opens-poster");
    opener?.focus();
    if (!opener?.matches(".mod-active")) opener?.click();
  });
}

async function open(): Promise<void> {
  followAddress();
  await takeNewBuild();
  const [table, form, sharing, offline] = ["table", "form", "share", "offline"].map(part);
  const button = sharing?.querySelector("button");
  if (sharing && button) button.onclick = () => void share(sharing, button);
  if (table) await showTable(table);
  if (form) await whileWaiting(() => showForm(form));

  const tell = (news: string) => {
    if (!offline) return;
    Object.assign(offline.dataset, { news, trashWords: offline.dataset[news] });
    sayIn();
  };
  tell("keeping");
  tell((await keepOffline()) ? "ready_offline" : "online_only");
}

void open();
