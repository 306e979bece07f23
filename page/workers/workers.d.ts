// What is written before the service worker's script.
declare const EDITION: {
  version: string;
  addresses: string[];
  languages: Record<string, string[]>;
  serverless: boolean;
};

// The engine's Python, in its worker. It is global so that it can be asked from the console.
declare var engine: (route: string, body: string, abandoned: () => boolean) => string;
