// Replaces elements with their newer selves from the server: search results, progress and counts.
{
  const typingPauseMilliseconds = 200;
  const pollTimeoutMilliseconds = 15000;
  const livePauseMilliseconds = 3000;
  const longestLivePauseMilliseconds = 60000;
  const focusable = "a[href], button, input, select, summary, textarea";

  /**
   * @param {Response} response
   * @param {string} selector
   */
  const elementIn = async (response, selector) =>
    new DOMParser().parseFromString(await response.text(), "text/html").querySelector(selector);

  /** @param {Element} element */
  const summaryOf = (element) => element.querySelector("[data-announce]")?.textContent;

  /** @param {Element} element */
  const controlsOf = (element) => [element, ...element.querySelectorAll(focusable)];

  /** @param {number} milliseconds */
  const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

  /**
   * Keeps the keyboard's place, and announces the element's summary if that changed.
   * @param {Element} current
   * @param {Element} fresh
   */
  const replace = (current, fresh) => {
    const place = controlsOf(current).findIndex((control) => control.matches(":focus"));
    current.replaceWith(fresh);
    document.dispatchEvent(new Event("replaced"));
    const control = controlsOf(fresh)[place];
    if (control instanceof HTMLElement) control.focus({ preventScroll: true });
    const summary = summaryOf(fresh);
    if (summary && summary !== summaryOf(current)) {
      document.dispatchEvent(new CustomEvent("announce", { detail: summary }));
    }
  };

  /**
   * @param {HTMLFormElement} form
   * @param {string} selector
   * @param {AbortSignal} signal
   */
  const search = async (form, selector, signal) => {
    const url = new URL(form.getAttribute("action") ?? "", location.href);
    url.search = "";
    for (const [name, value] of new FormData(form)) url.searchParams.append(name, String(value));
    try {
      const fresh = await elementIn(await fetch(url, { signal }), selector);
      const current = document.querySelector(selector);
      if (signal.aborted || !fresh || !current) return;
      replace(current, fresh);
      history.replaceState(history.state, "", url);
    } catch {
      // Overtaken by more typing, or offline. Submitting the form still works.
    }
  };

  /**
   * @param {HTMLFormElement} form
   * @param {string} selector
   */
  const searchWhileTyping = (form, selector) => {
    let latest = new AbortController();
    form.addEventListener("input", () => {
      latest.abort();
      latest = new AbortController();
      const { signal } = latest;
      setTimeout(() => search(form, selector, signal), typingPauseMilliseconds);
    });
  };

  /** @param {Element} element */
  const keepFresh = async (element) => {
    const selector = `#${CSS.escape(element.id)}`;
    let current = element;
    let shownMarkup = "";
    while (current.isConnected && current.hasAttribute("data-refresh")) {
      const seconds = Math.max(1, Number(current.getAttribute("data-refresh")) || 1);
      await pause(seconds * 1000);
      if (document.hidden) continue;
      try {
        const signal = AbortSignal.timeout(pollTimeoutMilliseconds);
        const response = await fetch(location.href, { cache: "no-store", signal });
        if (response.status >= 500 || response.status === 429) continue;
        if (!response.ok) return;
        const fresh = await elementIn(response, selector);
        // The page has become another one, such as a result or the sign-in form.
        if (!fresh) return response.redirected ? location.assign(response.url) : location.reload();
        if (fresh.outerHTML === shownMarkup) continue;
        shownMarkup = fresh.outerHTML;
        replace(current, fresh);
        current = fresh;
      } catch {
        // Offline for now; the next round tries again.
      }
    }
  };

  const untilVisible = async () => {
    while (document.hidden) {
      await new Promise((resolve) => {
        document.addEventListener("visibilitychange", resolve, { once: true });
      });
    }
  };

  /**
   * @param {string} fragment Elements that stand in for those of the same id.
   * @returns {boolean} Whether one is in another state, which outdates the rest of the page.
   */
  const replaceFrom = (fragment) => {
    let isOutdated = false;
    for (const fresh of [...new DOMParser().parseFromString(fragment, "text/html").body.children]) {
      const current = document.getElementById(fresh.id);
      if (!current || current.isEqualNode(fresh)) continue;
      isOutdated ||= current.getAttribute("data-state") !== fresh.getAttribute("data-state");
      replace(current, fresh);
    }
    return isOutdated;
  };

  /** @param {string} address */
  const follow = async (address) => {
    // A reload would lose what was typed, cut off a form on its way, or send a refused one again.
    let mayReload = !document.querySelector(".form-error");
    for (const type of ["input", "submit"]) {
      document.addEventListener(type, () => {
        mayReload = false;
      });
    }
    let failures = 0;
    while (true) {
      await pause(Math.min(livePauseMilliseconds * 2 ** failures, longestLivePauseMilliseconds));
      await untilVisible();
      try {
        const signal = AbortSignal.timeout(pollTimeoutMilliseconds);
        const response = await fetch(address, { cache: "no-store", redirect: "manual", signal });
        failures = response.ok ? 0 : failures + 1;
        if (response.ok && replaceFrom(await response.text()) && mayReload) location.reload();
      } catch {
        failures += 1;
      }
    }
  };

  const liveAddress = document.querySelector("main")?.dataset.live;
  if (liveAddress) follow(liveAddress);
  for (const form of document.querySelectorAll("form")) {
    if (form.dataset.liveSearch) searchWhileTyping(form, form.dataset.liveSearch);
  }
  for (const element of document.querySelectorAll("[data-refresh][id]")) keepFresh(element);
}
