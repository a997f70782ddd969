// Lists suggestions under a field while it is typed in. Choosing one sends the field's form.
{
  const typingPauseMilliseconds = 120;

  /**
   * @param {HTMLInputElement} field
   * @param {HTMLElement} list
   * @param {AbortSignal} signal
   */
  const suggest = async (field, list, signal) => {
    const text = field.value.trim();
    if (signal.aborted) return;
    if (!text) return list.replaceChildren();
    const url = new URL(field.dataset.suggest ?? "", location.href);
    url.searchParams.set("q", text);
    try {
      const response = await fetch(url, { redirect: "manual", signal });
      const markup = response.ok ? await response.text() : "";
      if (!signal.aborted) list.innerHTML = markup;
    } catch {
      // Overtaken by more typing, or offline. The form works without suggestions.
    }
  };

  /**
   * @param {HTMLInputElement} field
   * @param {HTMLElement} list
   */
  const connect = (field, list) => {
    let latest = new AbortController();
    field.addEventListener("input", () => {
      latest.abort();
      latest = new AbortController();
      const { signal } = latest;
      setTimeout(() => suggest(field, list, signal), typingPauseMilliseconds);
    });

    /** @param {KeyboardEvent} event */
    const steer = (event) => {
      if (event.isComposing) return;
      if (event.key === "Escape") {
        latest.abort();
        field.focus();
        list.replaceChildren();
      }
      const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
      const stops = [field, ...list.querySelectorAll("button")];
      if (!step || stops.length === 1) return;
      event.preventDefault();
      const place = stops.findIndex((stop) => stop.matches(":focus"));
      stops.at((place + step) % stops.length)?.focus();
    };
    field.addEventListener("keydown", steer);
    list.addEventListener("keydown", steer);
  };

  for (const field of document.querySelectorAll("input")) {
    const list = document.getElementById(field.getAttribute("aria-controls") ?? "");
    if (field.dataset.suggest && list) connect(field, list);
  }
}
