// Tidies a page that has just loaded.
{
  // A confirmation is for whoever sent the form, not for those they pass the address on to.
  const address = new URL(location.href);
  if (address.searchParams.has("done")) {
    address.searchParams.delete("done");
    history.replaceState(history.state, "", address);
  }

  // On a phone the sub-navigation scrolls sideways, and its current item may be out of sight.
  const current = document.querySelector(".subnav [aria-current]");
  if (current instanceof HTMLElement && current.parentElement) {
    const spare = current.parentElement.clientWidth - current.offsetWidth;
    current.parentElement.scrollLeft = current.offsetLeft - spare / 2;
  }
}
