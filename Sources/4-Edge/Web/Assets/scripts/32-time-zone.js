// Preselects the browser's time zone.
{
  /**
   * Some zones have two names (Europe/Kyiv, Europe/Kiev); this is the one the browser uses.
   * @param {string} [timeZone] The browser's own zone if left out.
   */
  const browserName = (timeZone) => {
    try {
      return new Intl.DateTimeFormat("en", { timeZone }).resolvedOptions().timeZone;
    } catch {
      return undefined;
    }
  };

  for (const select of document.querySelectorAll("select")) {
    if (!("localZone" in select.dataset)) continue;
    const zone = browserName();
    const options = [...select.options];
    const match =
      options.find(({ value }) => value === zone) ??
      options.find(({ value }) => browserName(value) === zone);
    if (match) match.selected = true;
  }
}
