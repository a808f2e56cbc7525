/******/ (() => { // webpackBootstrap
/******/ 	"use strict";
var __webpack_exports__ = {};

;// CONCATENATED MODULE: external "node:dgram"
const external_node_dgram_namespaceObject = require("node:dgram");
;// CONCATENATED MODULE: external "node:net"
const external_node_net_namespaceObject = require("node:net");
;// CONCATENATED MODULE: ./src/sandbox/network/keeper.ts
// This process lives in the sandbox's network, but outside its processes and mounts, where no command can reach it.
// It opens sockets there and hands them to scopegate, which does all the work on them.


process.on('disconnect', () => process.exit());
process.on('message', ({ id, protocol, address, port }) => {
    const socket = protocol === 'udp' ? (0,external_node_dgram_namespaceObject.createSocket)('udp4').bind(port, address) : (0,external_node_net_namespaceObject.createServer)().listen(port, address);
    socket.on('listening', () => process.send?.({ id }, socket, {}, () => socket.close()));
    socket.on('error', (error) => process.send?.({ id, error: error.message }));
});

module.exports = __webpack_exports__;
/******/ })()
;