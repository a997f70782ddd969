// Narrows a list of people while a name is typed.
{
  const typingPauseMilliseconds = 150;

  /**
   * Whoever is picked stays in the list.
   * @param {HTMLElement} list
   * @param {URL} url
   * @param {AbortSignal} signal
   */
  const refill = async (list, url, signal) => {
    try {
      const response = await fetch(url, { redirect: "manual", signal });
      const markup = await response.text();
      if (!response.ok || signal.aborted) return;
      const picked = list.querySelector("input:checked");
      const row = picked?.closest("label");
      list.innerHTML = markup;
      if (!(picked instanceof HTMLInputElement) || !row) return;
      list
        .querySelector(`[value="${CSS.escape(picked.value)}"]`)
        ?.closest("label")
        ?.remove();
      list.prepend(row);
    } catch {
      // Overtaken by more typing, or offline.
    }
  };

  /** @param {HTMLFieldSetElement} picker */
  const searchServer = (picker) => {
    const field = picker.querySelector("input[type=search]");
    const list = picker.querySelector(".people");
    if (!(field instanceof HTMLInputElement) || !(list instanceof HTMLElement)) return;
    picker.querySelector("[name=_find]")?.remove();
    let latest = new AbortController();
    field.addEventListener("input", () => {
      latest.abort();
      latest = new AbortController();
      const { signal } = latest;
      const url = new URL(picker.dataset.picker ?? "", location.href);
      url.searchParams.set("q", field.value.trim());
      setTimeout(() => refill(list, url, signal), typingPauseMilliseconds);
    });
  };

  /** @param {string} text */
  const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

  /** @param {HTMLInputElement} field */
  const filterList = (field) => {
    field.hidden = false;
    field.addEventListener("input", () => {
      for (const row of field.parentElement?.querySelectorAll("label") ?? []) {
        row.hidden = !folded(row.textContent ?? "").includes(folded(field.value.trim()));
      }
    });
  };

  for (const fieldset of document.querySelectorAll("fieldset")) {
    if (fieldset.dataset.picker) searchServer(fieldset);
    for (const field of fieldset.querySelectorAll("input")) {
      if (field.type !== "search") continue;
      if ("filter" in field.dataset) filterList(field);
      field.addEventListener("keydown", (event) => {
        if (event.key === "Enter") event.preventDefault();
      });
    }
  }
}
