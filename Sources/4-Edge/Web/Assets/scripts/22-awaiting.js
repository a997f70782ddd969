// Waits, by long polling, until an approval or a pairing is no longer in the state that the page shows.
{
  const retryMilliseconds = 3000;
  const shortestRoundMilliseconds = 1000;

  /** @param {number} milliseconds */
  const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

  /** @param {DOMStringMap} data */
  const follow = async ({ await: address = "", state, then = "" }) => {
    for (;;) {
      const round = pause(shortestRoundMilliseconds);
      try {
        const response = await fetch(address, { cache: "no-store" });
        if (response.status >= 500 || response.status === 429) await pause(retryMilliseconds);
        else if (!response.ok || (await response.text()) !== state) break;
      } catch {
        await pause(retryMilliseconds);
      }
      await round;
    }
    // A form that is on its way leads to the outcome itself, unless its passkey prompt is dismissed.
    while (document.querySelector("[aria-busy]")) await pause(shortestRoundMilliseconds);
    location.replace(then);
  };

  for (const element of document.querySelectorAll("[data-await]")) {
    if (element instanceof HTMLElement) follow(element.dataset);
  }
}
