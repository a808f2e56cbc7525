/******/ (() => { // webpackBootstrap
/******/ 	"use strict";
var __webpack_exports__ = {};

;// CONCATENATED MODULE: external "node:fs"
const external_node_fs_namespaceObject = require("node:fs");
;// CONCATENATED MODULE: external "node:net"
const external_node_net_namespaceObject = require("node:net");
;// CONCATENATED MODULE: ./src/verdict/observation.ts
/** Starts every refusal that the guard gives, so that its echo in a log is known for ours. */
const REFUSAL_MARK = 'scopegate refused this call';
/** Starts the refusal that a hook gives by itself when it cannot reach the guard. */
const NO_ANSWER_MARK = 'the scopegate guard did not answer';
/** What an observation has in common with the others of its call, if anything. */
function callKeyOf({ id, twinKey }) {
    return id || twinKey;
}
/** An ending in which the agent did not fail. */
function endingWith(doubts) {
    return { failures: [], doubts };
}

;// CONCATENATED MODULE: ./src/guard/hook.ts
/**
 * The hook for agents that can only run a command: it passes its input to the guard, and prints the answer.
 * It starts once for each call, so it is bundled alone, as CommonJS, and does without node:http.
 */



/** Less than the agent's own limit, past which some agents let the call run. */
const TIMEOUT_MS = 110_000;
function refuse(why) {
    (0,external_node_fs_namespaceObject.writeSync)(2, `${NO_ANSWER_MARK}: ${why}\n`);
    process.exit(2);
}
process.on('uncaughtException', refuse);
const { url, token } = JSON.parse((0,external_node_fs_namespaceObject.readFileSync)(process.argv[2] ?? '', 'utf8'));
const message = (0,external_node_fs_namespaceObject.readFileSync)(0);
const chunks = [];
const socket = (0,external_node_net_namespaceObject.connect)(Number(new URL(url).port), '127.0.0.1');
socket.setTimeout(TIMEOUT_MS, () => refuse('timed out'));
socket.write(`POST / HTTP/1.0\r\nAuthorization: Bearer ${token}\r\nContent-Length: ${message.length}\r\n\r\n`);
socket.write(message);
socket.on('data', (chunk) => chunks.push(chunk));
socket.on('end', () => {
    const [head = '', body = ''] = Buffer.concat(chunks).toString().split('\r\n\r\n');
    if (!/^HTTP\/1\.\d 200 /.test(head))
        refuse(head.split('\r\n')[0] || 'no reply');
    (0,external_node_fs_namespaceObject.writeSync)(1, JSON.stringify(JSON.parse(body)));
    process.exit(0);
});

module.exports = __webpack_exports__;
/******/ })()
;