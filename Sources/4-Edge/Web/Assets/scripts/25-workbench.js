// Keys and tick boxes for bank lines. A key works only while the focus is inside a part that asks for it.
{
  /** @param {Element} table */
  const boxesOf = (table) =>
    [...table.querySelectorAll("tbody input")].filter((box) => box instanceof HTMLInputElement);

  /**
   * @param {Element} table
   * @param {boolean} isTicked
   */
  const tickAll = (table, isTicked) => {
    for (const box of boxesOf(table)) box.checked = isTicked;
    showSelection(table);
  };

  /** @param {Element} table */
  const showSelection = (table) => {
    const all = table.querySelector("[data-tick-all]");
    if (!(all instanceof HTMLInputElement)) return;
    const boxes = boxesOf(table);
    all.hidden = false;
    all.checked = boxes.every((box) => box.checked);
    all.indeterminate = !all.checked && boxes.some((box) => box.checked);
  };

  /**
   * @param {Element} table
   * @param {Element | null} row
   * @param {string} key
   */
  const actInTable = (table, row, key) => {
    const inBody = row?.closest("tbody") ? row : null;
    if (key === "j")
      (inBody ? inBody.nextElementSibling : table.querySelector("tbody tr"))
        ?.querySelector("a")
        ?.focus();
    else if (key === "k") inBody?.previousElementSibling?.querySelector("a")?.focus();
    else if (key === "x") inBody?.querySelector("input")?.click();
    else if (key === "a") tickAll(table, !boxesOf(table).every((box) => box.checked));
    else return false;
    return true;
  };

  document.addEventListener("keydown", (event) => {
    const { target } = event;
    if (
      !(target instanceof Element) ||
      event.ctrlKey ||
      event.metaKey ||
      event.altKey ||
      event.repeat
    )
      return;
    const area = target.closest("[data-keys]");
    if (!area || target.matches("select, textarea, input:not([type=checkbox])")) return;
    const key = event.key.toLowerCase();
    const control = area.querySelector(`[data-key="${CSS.escape(key)}"]`);
    if (control instanceof HTMLElement) control.click();
    if (control || (area.matches("table") && actInTable(area, target.closest("tr"), key)))
      event.preventDefault();
  });

  document.addEventListener("change", ({ target }) => {
    const table = target instanceof HTMLInputElement ? target.closest("table[data-keys]") : null;
    if (!table || !(target instanceof HTMLInputElement)) return;
    if ("tickAll" in target.dataset) tickAll(table, target.checked);
    else showSelection(table);
  });

  for (const table of document.querySelectorAll("table[data-keys]")) showSelection(table);
}
