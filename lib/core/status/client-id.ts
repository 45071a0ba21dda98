/** A page sends the id of the client that it was served for, and is refused if the server now has another open. */
export const CLIENT_HEADER = "x-showroom-client";
export const OTHER_CLIENT_STATUS = 412;
