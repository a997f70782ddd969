// Marks a submitted form's button as busy, and leads the reader to a refused form's errors.
{
  // A reply that is a download leaves the page in place, so the mark must wear off by itself.
  const busyMilliseconds = 10000;

  // The button is never disabled: that would drop its name and value from the submission.
  document.addEventListener("submit", (event) => {
    const { target: form, submitter } = event;
    if (!(form instanceof HTMLFormElement) || event.defaultPrevented) return;
    if (form.querySelector("button[aria-busy]")) return event.preventDefault();
    const button = submitter?.matches(".button")
      ? submitter
      : form.querySelector(".button:not([type=button])");
    button?.setAttribute("aria-busy", "true");
    setTimeout(() => button?.removeAttribute("aria-busy"), busyMilliseconds);
  });

  // Going back restores the page as it was left, busy button included.
  addEventListener("pageshow", (event) => {
    if (!event.persisted) return;
    for (const button of document.querySelectorAll("button[aria-busy]")) {
      button.removeAttribute("aria-busy");
    }
  });

  const errors = document.querySelector(".form-error");
  if (errors instanceof HTMLElement) {
    errors.closest("details")?.setAttribute("open", "");
    errors.tabIndex = -1;
    errors.focus();
  }
}
