// Installs the service worker that shows the offline page and pushed notifications.
if ("serviceWorker" in navigator) {
  navigator.serviceWorker.register("/sw.js").catch(() => {
    // Private windows may refuse; the browser then shows its own offline page.
  });
}
