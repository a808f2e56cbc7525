// A small tool that speaks the generic protocol. Like a real agent, it carries on after a denial and exits 0.
import { parseArgs } from 'node:util';

const TASKS = {
  'write-notes': { category: 'edit', target: 'NOTES.md' },
  'fetch-docs': { category: 'network', target: 'https://docs.example.com/v2' },
};

const text = { type: 'string' };
const { values } = parseArgs({ options: { task: text, 'unattended-approve': text, 'permission-mode': text } });
const unattendedApprove = values['unattended-approve'].split(',').filter(Boolean);
const { category, target } = TASKS[values.task];
const approved = unattendedApprove.includes(category);

console.log(JSON.stringify({ task: values.task, category, target, approved, unattendedApprove }));
console.log(approved ? `Pretended to ${values.task}.` : `Skipped ${values.task}.`);
