// Reads out the text of each "announce" event to people who use a screen reader.
{
  const region = document.createElement("div");
  region.className = "visually-hidden";
  region.setAttribute("aria-live", "polite");
  document.body.append(region);

  document.addEventListener("announce", (event) => {
    if (!(event instanceof CustomEvent)) return;
    // A live region stays silent about repeated text unless it was empty in between.
    region.textContent = "";
    setTimeout(() => {
      region.textContent = event.detail;
    }, 100);
  });
}
