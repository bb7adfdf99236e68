/** What src/site.rs puts at the top of the service worker: each file's hash, and one hash of it all. */
declare const BUILD: { version: string; files: Record<string, string> };
