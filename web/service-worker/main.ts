/** Shows a push, and opens its game. It handles no `fetch`, so it can never serve a stale page. */

declare const self: ServiceWorkerGlobalScope;

/** As much of the server's push as is shown. */
export interface Push {
  readonly gameId: string;
  readonly text: string;
  readonly url: string;
}

/** The page registers this script with the game's name in its own language. */
const TITLE = new URLSearchParams(self.location.search).get("title") ?? "Barbarossa";

function show({ gameId, text, url }: Push): Promise<void> {
  // The seat is stored under this origin, by whatever name the server knows itself.
  const link = `${self.location.origin}/${new URL(url, self.location.href).search}`;
  // Without `renotify`, one that replaces the game's last would come in silence.
  const options = { body: text, tag: gameId, renotify: true, icon: "/icon-192.png", data: link };
  return self.registration.showNotification(TITLE, options);
}

async function open(link: string): Promise<void> {
  const pages = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const page = pages.find(({ url }) => url.split("#")[0] === link);
  await (page ? page.focus() : self.clients.openWindow(link));
}

self.addEventListener("install", () => void self.skipWaiting());

self.addEventListener("push", (event) => {
  if (event.data) event.waitUntil(show(event.data.json()));
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.data));
});
