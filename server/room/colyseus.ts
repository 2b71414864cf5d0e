// Importing Colyseus prints a line about .env files and loads /etc/environment over the real environment.
// So it is imported only here, quietly, and only after our settings have been read.
const { info, error } = console;
Object.assign(console, { info() {}, error() {} });
export const colyseus = await import('colyseus');
Object.assign(console, { info, error });

// The matchmaker also starts PM2's agent, which wraps the HTTP server, opens the inspector and takes over uncaught errors.
// It stays off if it finds one in place.
Object.assign(globalThis, { [Symbol.for('@pm2/io')]: { metric() {} } });
