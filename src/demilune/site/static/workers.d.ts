// What the server writes before the service worker's script.
declare const EDITION: { version: string; addresses: string[] };
