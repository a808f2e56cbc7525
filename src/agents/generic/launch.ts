/** The arguments of the generic protocol, after the user's own. */
export function protocolArgs(approved: string[], task: string | undefined): string[] {
  return [
    ...(approved.includes('edit') ? ['--permission-mode', 'acceptEdits'] : []),
    ...['--unattended-approve', approved.join(',')],
    ...(task === undefined ? [] : ['--task', task]),
  ];
}
