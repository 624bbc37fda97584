import { Option, type Command } from 'commander';
import { bindLazyActions } from '../../platform/cli/lazy-actions.ts';
import { parseInteger } from '../../platform/cli/session.ts';
import { SMTP_SECURITY_MODES } from './model.ts';

const createAction = bindLazyActions(() => import('./command-actions.ts'));

export function addMailCommands(program: Command): void {
  const smtp = program.command('smtp').description('set up the mail server for alerts and invitations');
  smtp
    .command('set <host>')
    .description('set the mail server; with --user, reads a password')
    .requiredOption('--from <address>', "the sender's e-mail address")
    .option('--port <n>', 'default: 587 for starttls, 465 for tls, 25 for none', parseInteger)
    .addOption(
      new Option('--security <mode>', 'default: tls on port 465, else starttls').choices(SMTP_SECURITY_MODES),
    )
    .option('--user <name>', 'the user name, if the server needs a login')
    .action(createAction('setMailServer'));
  smtp.command('show').description('show the mail server').action(createAction('printMailServer'));
  smtp.command('test <address>').description('send a test e-mail').action(createAction('testMailServer'));
  smtp
    .command('remove')
    .description('remove the mail server and its password')
    .action(createAction('unsetMailServer'));
}
