// Keeps the site's files, so that it starts with no network. `cargo xtask site` fills in a hash of
// the page, so a new page is a new worker. A browser installs that by itself, for the next visit.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other sites on the same host have their caches beside this one.
const PREFIX = `memo ${worker.registration.scope} `;
const CACHE = `${PREFIX}{{version}}`;
const FILES = ["./", "index.html", "manifest.webmanifest", "icon-192.png", "icon-512.png"];

async function install() {
  await (await caches.open(CACHE)).addAll(FILES.map((file) => new Request(file, { cache: "reload" })));
  await worker.skipWaiting();
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all([worker.clients.claim(), ...old.map((name) => caches.delete(name))]);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const kept = caches.match(event.request, { cacheName: CACHE, ignoreSearch: true });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});
