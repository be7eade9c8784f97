// The service worker. It only shows notices: it caches nothing, so a page is never older than its server.
self.addEventListener("push", (event) => {
  const { title, body, path, time } = event.data.json();
  const options = { body: inOwnZone(body, time), tag: path, renotify: true, icon: "/emblem.png", data: path };
  event.waitUntil(self.registration.showNotification(title, options));
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openTable(event.notification.data));
});

// A push service may give the browser a new address at any time, with no page open.
self.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(subscribeAgain()));

// The server does not know where this device is.
function inOwnZone(body, time) {
  if (!time) return body;
  const format = { weekday: "long", day: "numeric", month: "long", hour: "numeric", minute: "2-digit" };
  return body.replace(time.words, new Date(time.at).toLocaleString(undefined, format));
}

async function subscribeAgain() {
  const { publicKey, subscribed, failure } = await (await fetch("/api/me/push")).json();
  // Neither holds once notices were switched off, or the device was signed out.
  if (!subscribed && !failure) return;
  const options = { userVisibleOnly: true, applicationServerKey: publicKey };
  const { endpoint, keys } = (await self.registration.pushManager.subscribe(options)).toJSON();
  await fetch("/api/me/push", {
    method: "PUT",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ endpoint, p256dh: keys.p256dh, auth: keys.auth }),
  });
}

async function openTable(path) {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = tabs.find((tab) => new URL(tab.url).pathname === path);
  return open ? open.focus() : self.clients.openWindow(path);
}
