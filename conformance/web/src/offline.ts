// The service worker: it keeps the folder for use offline.

import { clientsClaim } from "workbox-core";
import { precacheAndRoute, type PrecacheEntry } from "workbox-precaching";

declare const self: { skipWaiting(): Promise<void> };

precacheAndRoute(JSON.parse(FILES) as PrecacheEntry[], { ignoreURLParametersMatching: [/./] });
// An open page holds all that it needs, so a new version can take over under it.
void self.skipWaiting();
clientsClaim();
