// The socket to the simulator.

import { Socket } from "/web/socket.js";

let socket;

export function send(type, fields = {}) {
  socket?.send({ type, ...fields });
}

// `handlers` has a function for each type of message, and `gone` for the loss of the socket.
export function connect(handlers) {
  socket = new Socket({
    path: async () => "/socket",
    changed: (state) => state === "online" || handlers.gone(),
    heard: (message) => handlers[message.type](message),
  });
  socket.connect();
}
