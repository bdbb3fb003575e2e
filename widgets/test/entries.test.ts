import { afterEach, expect, test, vi } from "vitest";

const NAME = "trash-lessons:1:/:teacher.html:form:own-table";

/** A reloaded page whose tab holds `stored`. */
async function reloaded(stored: unknown) {
  const tab = new Map([[NAME, JSON.stringify(stored)]]);
  vi.resetModules();
  vi.stubGlobal("location", { pathname: "/teacher.html" });
  vi.stubGlobal("document", { querySelector: () => null });
  vi.stubGlobal("performance", { getEntriesByType: () => [{ type: "reload" }] });
  vi.stubGlobal("sessionStorage", { getItem: tab.get.bind(tab), setItem: tab.set.bind(tab) });
  vi.stubGlobal("trashNames", new Set());
  const { Entries } = await import("../src/forms/entries");
  const entries = new Entries(["own-table"], new AbortController().signal);
  return { entries, inTab: () => JSON.parse(tab.get(NAME) ?? "") as unknown };
}

afterEach(() => vi.unstubAllGlobals());

test("what the second release stored of a form opens whole", async () => {
  const old = { drafts: ["a", "b"], source: "draft-2", key_open: true, spots: 4, none: null };
  expect((await reloaded(old)).entries.pending).toEqual({
    "own-table.draft-1": "a",
    "own-table.draft-2": "b",
    "own-table.source": "draft-2",
    "own-table.key_open": "yes",
    "own-table.spots": "4",
  });
});

test.each([null, -1, "text", { a: {} }, [[]]])("nonsense (%j) is passed over", async (stored) => {
  expect((await reloaded(stored)).entries.pending).toEqual({});
});

test("a late answer undoes nothing that was typed since, and the tab has the latest", async () => {
  const { entries, inTab } = await reloaded({});
  entries.change("own-table.text", "a");
  expect(entries.send("1", false)).toEqual({ "own-table.text": "a" });
  entries.change("own-table.text", "ab");
  entries.answered("1");
  entries.store({ "own-table.text": "a", "own-table.source": "draft-1" });
  expect(inTab()).toEqual({ text: "ab", source: "draft-1" });
  expect(entries.send("2", false)).toEqual({ "own-table.text": "ab" });
  expect([entries.send("3", false), entries.send("4", true)]).toEqual([
    {},
    { "own-table.text": "ab" },
  ]);
  entries.answered("4");
  expect(entries.pending).toEqual({});
});
