// What site/edition.py writes before the service worker's script. Each list is of addresses.
declare const EDITION: {
  version: string;
  /** If it is false, the service worker removes itself from the browser. */
  offline: boolean;
  /** It names the engine's cache, which outlasts versions that change only the pages. */
  engineFolder: string;
  engine: string[];
  /** The files that all languages use. */
  shared: string[];
  /** By prefix, such as "/de". English has the empty one. */
  languages: Record<string, { files: string[]; pages: string[] }>;
};

// The engine's Python, in its worker. It is global so that it can be asked from the console.
declare var engine: (route: string, body: string, abandoned: () => boolean) => string;
