import { mkdirSync, symlinkSync } from 'node:fs';
import { dirname } from 'node:path';
import { describe, expect, test } from 'vitest';
import { IS_WINDOWS, writeFiles } from '../../support/files.js';
import { matcherFor, repositoryLayout } from '../../support/scope.js';

const WITH_TOKEN = '[url "https://x:eDp5@github.com/"]\ninsteadOf = https://github.com/\n';

function placeWithLink(link, target, files) {
  const place = repositoryLayout();
  writeFiles(place.home, files);
  mkdirSync(dirname(`${place.home}/${link}`), { recursive: true });
  symlinkSync(`${place.home}/${target}`, `${place.home}/${link}`);
  return place;
}

describe.skipIf(IS_WINDOWS)('credentials that are kept among dotfiles', () => {
  test.each([
    { link: '.gitconfig', target: 'dotfiles/kept', usual: '.gitconfig', kept: 'dotfiles/kept' },
    { link: '.npmrc', target: 'dotfiles/kept', usual: '.npmrc', kept: 'dotfiles/kept' },
    { link: '.aws', target: 'dotfiles/aws', usual: '.aws/credentials', kept: 'dotfiles/aws/credentials' },
    { link: '.config', target: 'dotfiles', usual: '.config/gh/hosts.yml', kept: 'dotfiles/gh/hosts.yml' },
    { link: '.ssh/id_rsa', target: 'dotfiles/kept', usual: '.ssh/id_rsa', kept: 'dotfiles/kept' },
  ])('stay sensitive where ~/$link is a link', ({ link, target, usual, kept }) => {
    const place = placeWithLink(link, target, { [kept]: WITH_TOKEN, 'dotfiles/vimrc': '' });
    const { line } = matcherFor(place, 'shell-exec');
    expect({
      byLink: line(`cat ~/${usual}`),
      byTarget: line(`cat ~/${kept}`),
      bySearch: line('grep -r x ~/dotfiles'),
      beside: line('cat ~/dotfiles/vimrc'),
      spelled: matcherFor(place, `read(~/${usual})`).line(`cat ~/${usual}`),
    }).toEqual({
      byLink: 'unlisted read',
      byTarget: 'unlisted read',
      bySearch: 'unlisted read',
      beside: 'approved',
      spelled: 'approved',
    });
  });

  test('do not include a git config that holds no token', () => {
    const place = placeWithLink('.gitconfig', 'dotfiles/kept', { 'dotfiles/kept': '[user]\nname = a\n' });
    expect(matcherFor(place, 'shell-exec').line('cat ~/.gitconfig; grep -r x ~/dotfiles')).toBe('approved');
  });
});
