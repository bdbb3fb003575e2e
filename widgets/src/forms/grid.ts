// The Class page's grid is one stop for Tab, and the arrow keys move within it.

const STEPS: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export function listenToGrid(root: HTMLElement, signal: AbortSignal): void {
  const focused = ({ target }: Event) => {
    const cell = (target as Element).closest<HTMLElement>("tbody button");
    if (!cell) return;
    root.querySelector('tbody [tabindex="0"]')?.setAttribute("tabindex", "-1");
    cell.tabIndex = 0;
  };
  const pressed = (press: KeyboardEvent) => {
    const [step, from] = [
      STEPS[press.key],
      (press.target as Element).closest<HTMLTableCellElement>("td, th"),
    ];
    if (!step || !from) return;
    press.preventDefault();
    press.stopPropagation();
    const row = from.closest("table")?.rows[(from.closest("tr")?.rowIndex ?? 0) + step[0]];
    row?.cells[from.cellIndex + step[1]]?.querySelector("button")?.focus();
  };
  root.addEventListener("focusin", focused, { signal });
  root.addEventListener("keydown", pressed, { signal });
}
