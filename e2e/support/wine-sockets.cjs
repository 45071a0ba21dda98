// Wine refuses this socket option, and `fetch` then cannot connect.
require("node:net").Socket.prototype.setKeepAlive = function () {
  return this;
};
