import { expect, test } from "vitest";

import type { Frame, Request, Scene } from "../src/protocol.generated";
import { Playback } from "../src/table/playback";

const line = (what: string) => ({ what, why: "", lights: {} });
const question = {
  wrong: { wrong: line("nudge") },
  right: {
    right: { cheer: "Yes!", move: "place 7" },
    unwise: { cheer: "", move: "take", warning: line("warning") },
  },
  help: [line("count"), line("light")],
};

function playbackOf(
  kinds: string,
  { askFirst = false, chapter = 0, opensAt = 0, playing = false } = {},
) {
  const frames = kinds.split(" ").map((kind) => ({
    ...line(kind),
    kind,
    opens_turn: kind === "draw",
    seats: [0],
    turn: kind === "computer" ? 1 : 0,
    hand: { face: ["draw", "pick_up", "ask"].includes(kind) ? "7H" : null },
    question: kind === "ask" ? question : null,
  })) as Frame[];
  const scene = {
    kind: "stepping",
    frames,
    chapters: ["1", "2"],
    chapter,
    opens_at: opensAt,
  } as Scene;
  if (playing) Object.assign(scene, { kind: "playing", computer: [1], ending: null });
  const requests: Request[] = [];
  const switches = { ask_first: askFirst, spot_numbers: true };
  return { playback: new Playback(scene, switches, (request) => requests.push(request)), requests };
}

test("Next passes over a question unless ask-first is on", () => {
  for (const [askFirst, reached] of [
    [false, "place"],
    [true, "ask"],
  ] as const) {
    const { playback } = playbackOf("draw ask place", { askFirst });
    playback.next();
    expect(playback.line.what).toBe(reached);
  }
});

test("switching ask-first off at a question does not give the answer away", () => {
  const { playback } = playbackOf("draw ask place", { askFirst: true });
  playback.next();
  playback.flip("ask_first");
  expect(playback.line.what).toBe("draw");
});

test("wrong taps are coached more each time, and the count starts afresh with the card", () => {
  const { playback } = playbackOf("draw ask place pick_up ask discard", { askFirst: true });
  const replyTo = (place: string) => (playback.tap(place), playback.line.what);
  expect(["wrong", "wrong", "wrong", "wrong", "right"].map(replyTo)).toEqual(
    "nudge count light light place".split(" "),
  );
  playback.next();
  expect(replyTo("wrong")).toBe("nudge");
});

test("a tap with no question open does nothing", () => {
  const { playback } = playbackOf("draw ask place");
  playback.tap("right");
  expect(playback.cursor).toBe(0);
});

test("a card in hand does not answer the next table's question", () => {
  const { playback } = playbackOf("draw ask place", { askFirst: true });
  (playback.scene.frames[1] as Frame).seats = [1];
  playback.tap("right");
  expect(playback.cursor).toBe(0);
});

test("next turn stops at each turn's first card, and then at the round's end", () => {
  const { playback, requests } = playbackOf("deal draw discard draw place round_won");
  const cursors = [1, 2, 3].map(() => (playback.nextTurn(), playback.cursor));
  expect([cursors, requests]).toEqual([[1, 3, 5], []]);
});

test("only a step past either end of the round asks the kernel", () => {
  const first = playbackOf("deal round_won", { opensAt: 1 });
  first.playback.next();
  expect(first.requests).toEqual([{ do: "chapter", chapter: 1, at: "start" }]);

  const last = playbackOf("deal game_won", { chapter: 1 });
  last.playback.back();
  last.playback.next();
  last.playback.next();
  expect(last.requests).toEqual([{ do: "chapter", chapter: 0, at: "end" }]);
});

test("in play a right tap asks the kernel, and its cheer comes with the reply", () => {
  const { playback, requests } = playbackOf("draw ask", { playing: true });
  playback.tap("right");
  expect([requests, playback.cheer]).toEqual([[{ do: "move", move: "place 7" }], ""]);
  playback.open(playback.scene);
  expect(playback.cheer).toBe("Yes!");
});

test("a tap while a right move awaits its answer is not coached as a mistake", () => {
  const { playback } = playbackOf("ask", { playing: true });
  playback.tap("right");
  playback.tap("wrong");
  expect(playback.line.what).toBe("ask");
  playback.open(playback.scene);
  playback.tap("wrong");
  expect(playback.line.what).toBe("nudge");
});

test("an unwise move needs a second tap, and a double tap is not one", () => {
  const { playback, requests } = playbackOf("ask", { playing: true });
  playback.tap("unwise");
  playback.tap("unwise", true);
  expect([playback.line.what, requests]).toEqual(["warning", []]);
  playback.tap("unwise");
  expect(requests).toEqual([{ do: "move", move: "take" }]);
});

test("a tap before the card is in hand only moves things along", () => {
  const { playback, requests } = playbackOf("place pick_up ask", { playing: true });
  playback.tap("right");
  expect([playback.line.what, requests]).toEqual(["pick_up", []]);
});

test("a hint skips the nudge, and goes on from any wrong taps", () => {
  const { playback } = playbackOf("place pick_up ask", { playing: true });
  playback.hint();
  expect(playback.line.what).toBe("count");
  playback.tap("wrong");
  expect(playback.line.what).toBe("light");
});

test("hurrying ends with the computer's turn", () => {
  const { playback } = playbackOf("discard computer computer ask", { playing: true });
  playback.hurry();
  const hurried = [1, 2].map(() => (playback.next(), playback.hurried));
  expect(hurried).toEqual([true, false]);
});

function lessonOf({ onMyOwn = false, badge = false } = {}) {
  const { scene } = playbackOf("say question place results real_cards").playback;
  (scene.frames[1] as Frame).question = { ...question, point: [], skill: "Finds a spot" };
  Object.assign(scene, { kind: "lesson", parts: [{ at: 0 }, { at: 3 }], real_cards: { at: 4 } });
  const switches = { ask_first: false, spot_numbers: true, on_my_own: onMyOwn };
  const [request, wearsBadge] = [() => expect.unreachable(), () => badge];
  return new Playback(scene, switches, request, undefined, wearsBadge);
}

function restOf(playback: Playback): string {
  const kinds = [];
  while (playback.canGoOn) kinds.push((playback.next(), playback.frame.kind));
  return kinds.join(" ");
}

test("a lesson done together ends on real cards, after its marks only if it has some", () => {
  expect(restOf(lessonOf())).toBe("question place real_cards");
  const answered = lessonOf();
  answered.next();
  answered.tap("wrong");
  expect(restOf(answered)).toBe("place results real_cards");
});

test("a child on their own or with a badge ends on their marks, even with none", () => {
  for (const playback of [lessonOf({ onMyOwn: true }), lessonOf({ badge: true })]) {
    playback.show(2);
    expect(restOf(playback)).toBe("results");
  }
});

test("Go to shows either last card to anyone, and Next goes on from it", () => {
  const together = lessonOf();
  together.goTo(1);
  expect([together.frame.kind, restOf(together)]).toEqual(["results", "real_cards"]);
  const alone = lessonOf({ onMyOwn: true });
  alone.goTo(2);
  expect([alone.frame.kind, restOf(alone)]).toEqual(["real_cards", ""]);
});
