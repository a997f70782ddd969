// Buttons that copy, share and print. They arrive hidden and are shown where they can work.
{
  const confirmationMilliseconds = 2000;
  const canCopy = "clipboard" in navigator;
  const canShare = "share" in navigator;
  /** @type {WeakSet<HTMLButtonElement>} */
  const confirming = new WeakSet();

  /** @param {HTMLButtonElement} button */
  const shares = (button) => "share" in button.dataset || "shareText" in button.dataset;

  const reveal = () => {
    for (const button of document.querySelectorAll("button")) {
      if ("copy" in button.dataset) button.hidden = !canCopy;
      if (shares(button)) button.hidden = !canCopy && !canShare;
      if ("print" in button.dataset) button.hidden = false;
    }
  };

  /** @param {HTMLButtonElement} button */
  const showDone = (button) => {
    const done = button.dataset.done;
    if (!done || confirming.has(button)) return;
    const content = [...button.childNodes];
    confirming.add(button);
    button.replaceChildren(done);
    document.dispatchEvent(new CustomEvent("announce", { detail: done }));
    setTimeout(() => {
      button.replaceChildren(...content);
      confirming.delete(button);
    }, confirmationMilliseconds);
  };

  /**
   * @param {HTMLButtonElement} button
   * @param {string} text
   */
  const copy = async (button, text) => {
    try {
      await navigator.clipboard.writeText(text);
      showDone(button);
    } catch {
      // The browser refused the clipboard, so offer the text to be copied by hand.
      prompt(button.ariaLabel ?? button.textContent ?? "", text);
    }
  };

  /** @param {HTMLButtonElement} button */
  const share = async (button) => {
    const text = button.dataset.shareText;
    const url = button.dataset.share || location.href;
    if (!canShare) return copy(button, text ?? url);
    try {
      // No title goes with a link, since its preview knows what may be said.
      await navigator.share(text ? { text } : { url });
    } catch (error) {
      const dismissed = error instanceof DOMException && error.name === "AbortError";
      if (!dismissed) await copy(button, text ?? url);
    }
  };

  document.addEventListener("click", (event) => {
    const button = event.target instanceof Element ? event.target.closest("button") : null;
    if (!button) return;
    if (button.dataset.copy !== undefined) copy(button, button.dataset.copy);
    if (shares(button)) share(button);
    if ("print" in button.dataset) print();
  });
  document.addEventListener("replaced", reveal);
  reveal();
}
