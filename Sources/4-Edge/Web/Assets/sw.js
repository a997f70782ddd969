/// <reference lib="webworker" />

// Shows the offline page when a navigation fails. No other page is ever stored: pages hold
// balances and private links, and a stale one would mislead. Also shows pushed notifications.
{
  const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
  const cacheName = "offline";
  const offlinePath = "/offline";

  /** @param {string} html */
  const stylesheetIn = (html) =>
    html.match(/<link\b[^>]*\brel="stylesheet"[^>]*>/)?.[0].match(/\bhref="([^"]+)"/)?.[1];

  const storeOfflinePage = async () => {
    // Without cookies, so that the stored page names no member.
    const page = await fetch(offlinePath, { cache: "no-store", credentials: "omit" });
    if (!page.ok) throw new Error(`${offlinePath} answered ${page.status}`);
    const stylesheet = stylesheetIn(await page.clone().text());
    await caches.delete(cacheName);
    const cache = await caches.open(cacheName);
    await cache.put(offlinePath, page);
    if (stylesheet) await cache.add(stylesheet);
  };

  /**
   * @param {Request} request
   * @param {RequestInfo} fallback
   */
  const fetchOrStored = async (request, fallback) => {
    try {
      return await fetch(request);
    } catch {
      return (await caches.match(fallback, { cacheName, ignoreVary: true })) ?? Response.error();
    }
  };

  /** @param {string} path */
  const focusOrOpen = async (path) => {
    const url = new URL(path, worker.location.origin);
    if (url.origin !== worker.location.origin) return;
    const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
    const showing = windows.find((client) => client.url === url.href);
    await (showing ? showing.focus() : worker.clients.openWindow(url));
  };

  worker.addEventListener("install", (event) => {
    event.waitUntil(storeOfflinePage().then(() => worker.skipWaiting()));
  });

  worker.addEventListener("fetch", (event) => {
    const { request } = event;
    // A submitted form goes straight to the server, with its origin headers untouched.
    if (request.method !== "GET") return;
    if (request.mode === "navigate") event.respondWith(fetchOrStored(request, offlinePath));
    if (request.destination === "style") event.respondWith(fetchOrStored(request, request));
  });

  worker.addEventListener("push", (event) => {
    if (!event.data) return;
    const { id, title, body, path } = event.data.json();
    // With its id as the tag, a message that is delivered twice is shown once.
    const options = { body, tag: id, icon: "/app-icon.png", data: { path } };
    event.waitUntil(worker.registration.showNotification(title, options));
  });

  worker.addEventListener("notificationclick", (event) => {
    event.notification.close();
    event.waitUntil(focusOrOpen(event.notification.data?.path ?? "/"));
  });
}
