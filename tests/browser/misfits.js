// Given a table's root, lists whatever is clipped, overlaps, or is too small to tap or read.
(root) => {
  const SLACK = 1;
  const found = [];
  const name = (part) => part.getAttribute("aria-label") ?? part.textContent.trim().slice(0, 40);
  const shown = (selector) => [...root.querySelectorAll(selector)].filter((part) => part.checkVisibility());
  const boxes = new Map();
  const box = (part) => {
    if (!boxes.has(part)) boxes.set(part, part.getBoundingClientRect().toJSON());
    return boxes.get(part);
  };
  const holds = (outer, inner) =>
    inner.left >= outer.left - SLACK &&
    inner.top >= outer.top - SLACK &&
    inner.right <= outer.right + SLACK &&
    inner.bottom <= outer.bottom + SLACK;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;

  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  if (!holds(screen, box(root))) found.push("the table does not fit the window");

  const parts = shown(
    ".tt-what, .tt-why, .tt-place:not(.tt-cut *), .tt-caption, .tt-link, .tt-plate, " +
      ".tt-bar button, .tt-whereabouts, .tt-menu, .tt-notice, .tt-pictured, .tt-players > *, " +
      ".tt-results > *, .tt-odds p, .tt-heap > *",
  );
  for (const [at, part] of parts.entries()) {
    const holder = part.closest(".tt-words, .tt-seat, .tt-middle, .tt-odds") ?? root;
    if (!holds(box(holder), box(part)) || !holds(box(root), box(part))) {
      found.push(`${name(part)} is clipped`);
    }
    for (const other of parts.slice(at + 1)) {
      if (overlap(box(part), box(other))) found.push(`${name(part)} overlaps ${name(other)}`);
    }
  }
  const texts = shown(
    ".tt-what, .tt-why, .tt-plate bdi, .tt-button, .tt-whereabouts, .tt-whereabouts > *, " +
      ".tt-pictured > :is(span:not([class]), small:not(.tt-names))",
  );
  for (const text of texts) {
    const spills = !holds(box(text.closest(".tt-pictured") ?? text), box(text));
    // Andika's tails hang below its lines.
    const losesTails = getComputedStyle(text).overflowY !== "visible";
    if (spills || losesTails || text.scrollWidth > text.clientWidth + SLACK) {
      found.push(`${name(text)} is cut short`);
    }
  }
  for (const number of shown('.tt-number:is([data-digits="1"], [data-digits="2"])')) {
    const size = parseFloat(getComputedStyle(number).fontSize);
    if (size < 8.5) found.push(`the number ${name(number)} is too small to read`);
  }
  for (const target of shown("button, input, select, [role=button]")) {
    const { width, height } = box(target);
    if (Math.min(width, height) < 44 - 0.1) found.push(`${name(target)} is too small to tap`);
  }
  return found;
}
