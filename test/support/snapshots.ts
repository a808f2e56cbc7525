import { ROOT } from './files.js';

/** JSON with one decision or finding a line, so that a change shows as a small diff. */
export function readableJson(value, depth = 3, indent = '') {
  const isList = Array.isArray(value);
  const isFlat =
    value === null || typeof value !== 'object' || Object.values(value).every((one) => typeof one !== 'object');
  if (depth === 0 || isFlat) return JSON.stringify(value);
  const inner = `${indent}  `;
  const lines = Object.entries(value)
    .filter(([, one]) => one !== undefined)
    .map(([key, one]) => {
      const text = readableJson(one, key === 'scope' ? 0 : depth - 1, inner);
      return isList ? inner + text : `${inner}${JSON.stringify(key)}: ${text}`;
    });
  return `${isList ? '[' : '{'}\n${lines.join(',\n')}\n${indent}${isList ? ']' : '}'}`;
}

/** Takes out what differs between machines and between runs. */
export function portable(text) {
  return text
    .replaceAll(process.execPath, 'NODE')
    .replace(/[^\s"'`(]*\/scopegate-\w{6}(?=\/)/g, 'RUN')
    .replaceAll(ROOT, 'ROOT')
    .replace(/(127\.0\.0\.\d):\d{5}/g, '$1:PORT');
}
