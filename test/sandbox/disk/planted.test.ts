import { expect, test } from 'vitest';
import { plantedAmong, unapprovedParts } from '../../../src/sandbox/disk/planted.js';

const folder = { path: '/w/a/.claude', identity: 'first', place: 'in a' };
const link = { path: '/w/.mcp.json', identity: 'link' };

test.for([
  ['as it was', false, folder],
  ['that moved with its folder', false, { path: '/w/b/.claude', identity: 'first', place: 'in b' }],
  ['that an editor outside has replaced', false, { ...folder, identity: 'second' }],
  ['in a folder that was made again', true, { ...folder, identity: 'second', place: 'in the new a' }],
  ['that was a link, and is another now', true, { ...link, identity: 'another link' }],
])('a protected name %s is planted: %s', ([, isPlanted, found]) => {
  expect(plantedAmong([found], [folder, link])).toEqual(isPlanted ? [found.path] : []);
});

test.for([
  ['whole, if edit covers none of its files', ['/p/no', '/p/neither'], ['/p']],
  ['in part, if edit covers some', ['/p/no', '/p/approved'], ['/p/no']],
  ['not at all, if edit covers each', ['/p/approved'], []],
  ['not at all, if it holds no file', [], []],
])('a planted folder is removed %s', ([, files, removed]) => {
  expect(unapprovedParts('/p', files, (file) => file === '/p/approved')).toEqual(removed);
});
