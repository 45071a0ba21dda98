/** The browser could not reach our own server, which is not the same as our server not reaching Priority. */
export class Disconnected extends Error {}
