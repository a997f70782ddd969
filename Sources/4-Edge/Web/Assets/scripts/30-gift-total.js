// Keeps the total on the giving form's button, and beside the card fee, as the server works it out.
{
  const typingPauseMilliseconds = 100;

  /**
   * @param {HTMLButtonElement} button
   * @param {URL} url
   * @param {AbortSignal} signal
   */
  const update = async (button, url, signal) => {
    try {
      const markup = await (await fetch(url, { signal })).text();
      const fresh = new DOMParser().parseFromString(markup, "text/html").getElementById(button.id);
      if (!fresh || signal.aborted) return;
      // The elements stay, so that a tap that has begun still lands.
      for (const [index, label] of [...button.children].entries()) {
        label.textContent = fresh.children[index]?.textContent ?? "";
      }
      document.querySelector("#fee small")?.replaceChildren(fresh.dataset.fee ?? "");
    } catch {
      // Overtaken by more typing, or offline. The button then names no amount.
    }
  };

  /**
   * @param {HTMLButtonElement} button
   * @param {HTMLFormElement} form
   */
  const connect = (button, form) => {
    let latest = new AbortController();
    let asked = "";
    const follow = () => {
      const url = new URL(button.dataset.totals ?? "", location.href);
      const typed = new FormData(form);
      for (const name of ["amount", "monthly", "coversFee"]) {
        url.searchParams.set(name, String(typed.get(name) ?? ""));
      }
      if (url.search === asked) return;
      asked = url.search;
      latest.abort();
      latest = new AbortController();
      const { signal } = latest;
      // An amount that is out of date must never show.
      for (const label of button.querySelectorAll("span"))
        label.textContent = label.dataset.plain ?? "";
      setTimeout(() => update(button, url, signal), typingPauseMilliseconds);
    };
    form.addEventListener("input", follow);
  };

  const button = document.getElementById("total");
  if (button instanceof HTMLButtonElement && button.form) connect(button, button.form);
}
