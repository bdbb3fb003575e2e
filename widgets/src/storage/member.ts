// The class that this device has joined, and its own children's badges. A tablet card's link says.

import { changeSettings, settings } from "./address";
import { languageInAddress } from "./language";
import { readList, readValue, writeValue } from "./values";

const LONGEST_LABEL = 40;
const LAST_BADGE = 36;

export interface Card {
  label: string;
  /** As the link has them: "1-3,22". */
  badges: string;
}

/** `link` is the last card that came in an address. */
const stored = () => ({ ...(readValue("device", "member") as { card?: Card; link?: string }) });

export const member = (): Card | undefined => stored().card;

/** With no card it leaves its class. Its tries stay. */
export function join(card: Card | undefined): void {
  writeValue("device", "member", { ...stored(), card });
  changeSettings({ class: card?.label ?? null, badges: card?.badges ?? null });
}

/** Call it as a page opens. */
export function followCard(): void {
  const { card: own, link: last } = stored();
  const card = cardIn(settings());
  const link = JSON.stringify(card);
  if (!card || link === JSON.stringify(own) || isTeachers(card.label)) return;
  // A home-screen app opens the address that it was added from, whatever it has joined since.
  if (link === last && matchMedia("(display-mode: standalone)").matches) join(own);
  else writeValue("device", "member", { card, link });
  // Unlike other links, a card sets the tablet up for good.
  const language = languageInAddress();
  if (language && link !== last) writeValue("device", "language", language);
}

export function cardIn(query: URLSearchParams): Card | undefined {
  const [label, badges] = [labelIn(query), query.get("badges") ?? ""];
  return label && badgesIn(badges).length ? { label, badges } : undefined;
}

/** The address wins over the device. */
export const classLabel = (): string | null => labelIn(settings()) ?? member()?.label ?? null;

/** Those that this page offers first. */
export function ownBadges(): number[] {
  const card = cardIn(settings()) ?? member();
  return card && isSameClass(card.label, classLabel()) ? badgesIn(card.badges) : [];
}

/** None, if any part of it is no badge. */
export function badgesIn(text: string): number[] {
  const badges = new Set<number>();
  for (const part of text.split(",")) {
    const [, first, last = first] = /^ *(\d+)(?:-(\d+))? *$/.exec(part) ?? [];
    const [from, to] = [Number(first), Number(last)];
    if (!(from > 0 && from <= to && to <= LAST_BADGE)) return [];
    for (let badge = from; badge <= to; badge++) badges.add(badge);
  }
  return [...badges];
}

/** "Room 4", "room 4" and "Room  4" are one class. classroom/class_file.py has the same rule. */
export function isSameClass(one: string | null, other: string | null): boolean {
  const plain = (label: string | null) => label?.normalize().replace(/\s+/g, "").toLowerCase();
  return plain(one) === plain(other);
}

function labelIn(query: URLSearchParams): string | undefined {
  return query.get("class")?.normalize().replace(/\s+/g, " ").trim().slice(0, LONGEST_LABEL);
}

/** The device that printed the cards may try one, and stays the teacher's. */
function isTeachers(label: string): boolean {
  const notes = readList("classes") as ({ label: string; tablets?: unknown } | null)[];
  return notes.some((one) => one?.tablets && isSameClass(one.label, label));
}
