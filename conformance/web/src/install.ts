import { tell } from "./ui/notices";

/** On a host, lets the page go on a home screen and work offline. A lone file has nothing beside it to ask for. */
export function install(): void {
  if (!location.protocol.startsWith("http") || !("serviceWorker" in navigator)) return;
  for (const [rel, href] of Object.entries({ manifest: "manifest.json", "apple-touch-icon": "icon.png" })) {
    document.head.append(Object.assign(document.createElement("link"), { rel, href }));
  }
  const { serviceWorker } = navigator;
  let isInstalled = serviceWorker.controller !== null;
  serviceWorker.addEventListener("controllerchange", () => {
    if (isInstalled) tell("A new version of this page is ready", { label: "Reload", run: () => location.reload() });
    isInstalled = true;
  });
  // A host may have been given index.html alone, and then the page still works online.
  const look = (): void =>
    void serviceWorker
      .register("offline.js")
      .then((kept) => kept.update())
      .catch(() => undefined);
  look();
  // On a home screen the page may go for weeks without being loaded again.
  addEventListener("visibilitychange", () => document.hidden || look());
}
