// Saves a form of switches whenever one is turned, in the order of the turns.
{
  /**
   * @param {HTMLFormElement} form
   * @param {HTMLElement} status
   */
  const save = async (form, status) => {
    const body = new URLSearchParams();
    for (const [name, value] of new FormData(form)) body.append(name, String(value));
    // Turning a switch back and forth again must not count as a double click.
    body.set("_once", crypto.getRandomValues(new Uint32Array(4)).join("-"));
    status.textContent = "";
    const response = await fetch(form.action, { method: "POST", body, keepalive: true }).catch(
      () => null,
    );
    const isSaved = response?.ok && new URL(response.url).searchParams.get("done") === "saved";
    // Sending it the plain way shows what went wrong.
    if (!isSaved) return form.submit();
    status.textContent = status.dataset.saved ?? "";
  };

  for (const form of document.querySelectorAll("form")) {
    const status = form.querySelector("[data-saved]");
    if (!(status instanceof HTMLElement)) continue;
    form.querySelector(":scope > .button")?.remove();
    let saving = Promise.resolve();
    form.addEventListener("change", () => {
      saving = saving.then(() => save(form, status));
    });
  }
}
