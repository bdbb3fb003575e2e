// The front end of ClassGrid. The grid is one stop for Tab, and the arrow keys move within it.

import type { RenderProps } from "@anywidget/types";

import "./grid.css";

const STEPS: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

type Traits = Record<"html" | "dialog_name" | "close_label", string>;

function render({ model, el, signal }: RenderProps<Traits>): void {
  const [grid, detail] = [document.createElement("div"), document.createElement("div")];
  const [dialog, close] = [document.createElement("dialog"), document.createElement("button")];
  let current = "";
  let awaited = "";

  const cells = () => [...grid.querySelectorAll("button")];
  const rove = () => {
    const stop = cells().find((cell) => cell.value === current) ?? cells()[0];
    for (const cell of cells()) cell.tabIndex = cell === stop ? 0 : -1;
    return stop;
  };
  const draw = () => {
    const hadFocus = grid.contains(document.activeElement);
    grid.innerHTML = model.get("html");
    const stop = rove();
    if (hadFocus) stop?.focus();
  };
  const receive = ({ cell, html }: { cell: string; html: string }) => {
    if (cell !== awaited || !html) return;
    awaited = "";
    detail.innerHTML = html;
    [dialog.ariaLabel, close.textContent] = [model.get("dialog_name"), model.get("close_label")];
    dialog.showModal();
    dialog.scrollTop = 0;
  };

  grid.onclick = ({ target }) => {
    const cell = (target as Element).closest("button");
    if (!cell) return;
    current = awaited = cell.value;
    rove();
    model.send({ cell: current });
  };
  grid.onkeydown = (press) => {
    const [step, from] = [STEPS[press.key], (press.target as Element).closest("td")];
    if (!step || !from) return;
    press.preventDefault();
    press.stopPropagation();
    const row = from.closest("table")?.rows[(from.closest("tr")?.rowIndex ?? 0) + step[0]];
    const to = row?.cells[from.cellIndex + step[1]]?.querySelector("button");
    current = to?.value ?? current;
    if (to) rove()?.focus();
  };
  close.onclick = () => dialog.close();
  dialog.onclose = () => rove()?.focus();

  el.classList.add("trash-grid");
  el.dataset.lmSuppressShortcuts = "true";
  dialog.append(close, detail);
  el.append(grid, dialog);
  model.on("change:html", draw);
  model.on("msg:custom", receive);
  signal.addEventListener("abort", () => {
    model.off("change:html", draw);
    model.off("msg:custom", receive);
  });
  draw();
}

export default { render };
