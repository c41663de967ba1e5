/** On a host, lets the page go on a home screen and work offline. A lone file has nothing beside it to ask for. */
export function install(): void {
  if (!location.protocol.startsWith("http") || !("serviceWorker" in navigator)) return;
  for (const [rel, href] of Object.entries({ manifest: "manifest.json", "apple-touch-icon": "icon.png" })) {
    document.head.append(Object.assign(document.createElement("link"), { rel, href }));
  }
  // A host may have been given index.html alone, and then the page still works online.
  navigator.serviceWorker.register("offline.js").catch(() => undefined);
}
